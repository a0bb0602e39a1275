import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconBraces } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keywordsOf } from '../rules/keywords.ts';

type Props = {
  purpose: Parameters<typeof keywordsOf>[0];
  /** With a label it is an icon, to stand inside a field. */
  label?: string;
  onChoose: (text: string) => void;
};

export function KeywordMenu({ purpose, label, onChoose }: Props): ReactNode {
  const { t } = useTranslation('templates');
  return (
    <Menu position="bottom-end" returnFocus={false}>
      <Menu.Target>
        {label ? (
          <ActionIcon variant="subtle" size="md" aria-label={label} title={label}>
            <IconBraces size={18} />
          </ActionIcon>
        ) : (
          <Button variant="subtle" size="compact-sm" leftSection={<IconBraces size={16} />}>
            {t('keyword')}
          </Button>
        )}
      </Menu.Target>
      <Menu.Dropdown mah={300} style={{ overflowY: 'auto' }}>
        {keywordsOf(purpose).map((name) => (
          <Menu.Item key={name} onClick={() => onChoose(`{{${name}}}`)}>
            {t(`keywords.${name}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
