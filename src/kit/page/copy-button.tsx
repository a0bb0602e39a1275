import { Button, type ButtonProps } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Browsers keep the clipboard from pages on plain http. There it is left out, so show the text too. */
export function CopyButton({ value, ...props }: ButtonProps & { value: string }): ReactNode {
  const { t } = useTranslation();
  const { copied, copy } = useClipboard();
  if (!window.isSecureContext) return null;
  return (
    <Button {...props} onClick={() => copy(value)}>
      {t(copied ? 'copied' : 'copy')}
    </Button>
  );
}
