import { Button, Code, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyButton } from './copy-button.tsx';
import { Sheet, SheetBody, SheetFooter } from './sheet.tsx';

type Props = { title: string; text: string; secret: string; onClose: () => void };

/** Shows a secret that the server will not return again. */
export function SecretSheet({ title, text, secret, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet kind="dialog" title={title} onClose={onClose}>
      <SheetBody>
        <Stack>
          <Text size="sm">{text}</Text>
          <Code p="sm" fz="sm" style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
            {secret}
          </Code>
        </Stack>
      </SheetBody>
      <SheetFooter>
        <Button variant="default" onClick={onClose}>
          {t('close')}
        </Button>
        <CopyButton data-autofocus value={secret} />
      </SheetFooter>
    </Sheet>
  );
}
