import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { DownloadButton } from '#kit/page/download.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';

type Props = { customer: { id: string; name: string }; onErased?: () => void };

export function PrivacyActions({ customer: { id, name }, onErased }: Props): ReactNode {
  const { t } = useTranslation('privacy');
  const { run, isBusy } = useAction();

  async function erase(): Promise<void> {
    if (
      !(await confirm({
        title: t('question', { name }),
        text: t('consequence'),
        confirm: t('erase'),
      }))
    )
      return;
    run(async () => {
      await client.privacy.erase({ id });
      toastSaved(t('erased'));
      onErased?.();
    });
  }

  return (
    <Group gap="xs">
      <DownloadButton size="xs" load={() => client.privacy.export({ id })}>
        {t('download')}
      </DownloadButton>
      <Button size="xs" variant="subtle" color="red" loading={isBusy} onClick={() => void erase()}>
        {t('erase')}
      </Button>
    </Group>
  );
}
