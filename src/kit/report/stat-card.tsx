import { ActionIcon, Popover, SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './report.module.css';

type Props = {
  label: string;
  value: string;
  detail?: ReactNode;
  /** How the figure is worked out. */
  definition?: string;
  /** Shows what lies behind it. */
  onOpen?: () => void;
};

export function StatCards({ children }: { children: ReactNode }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
      {children}
    </SimpleGrid>
  );
}

export function StatCard({ label, value, detail, definition, onOpen }: Props): ReactNode {
  return (
    <section aria-label={label} className={`surface ${classes.card}`}>
      <div className={classes.label}>
        {onOpen ? (
          <UnstyledButton className={classes.opener} onClick={onOpen}>
            {label}
          </UnstyledButton>
        ) : (
          label
        )}
        {definition && <Definition label={label} text={definition} />}
      </div>
      <div className={classes.value}>{value}</div>
      <Text component="div" size="xs" c="dimmed">
        {detail}
      </Text>
    </section>
  );
}

function Definition({ label, text }: { label: string; text: string }): ReactNode {
  const { t } = useTranslation('report');
  return (
    <Popover width={280} shadow="md" position="bottom-end">
      <Popover.Target>
        <ActionIcon className={classes.definition} aria-label={t('definition', { label })}>
          <IconInfoCircle size={16} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown fz="sm" aria-live="polite">
        {text}
      </Popover.Dropdown>
    </Popover>
  );
}
