import { Button, Group, Text } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { DownloadButton } from '#kit/page/download.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { SendDialog } from '#organisation/company/ui/send-dialog.tsx';

/** The vouchers that a sale's lines sold. */
export function SoldVouchers({
  lines,
}: {
  lines: ReadonlyArray<{ voucherId: string | null; voucherCode: string | null }>;
}): ReactNode {
  return lines.map(
    ({ voucherId, voucherCode }) =>
      voucherId && voucherCode && <HandOver key={voucherId} id={voucherId} code={voucherCode} />,
  );
}

/** A code, with the ways to give it to its owner. */
export function HandOver({ id, code }: { id: string; code: string }): ReactNode {
  const { t } = useTranslation('vouchers');
  const { can, company } = useSession();
  const [isSending, setSending] = useState(false);
  return (
    <Group gap="xs" className="surface" p="sm">
      <Text fw={650} ff="monospace" mr="auto">
        {code}
      </Text>
      {can(['vouchers.view', 'finance.sell']) && (
        <DownloadButton size="xs" load={() => client.vouchers.print({ id })}>
          {t('print')}
        </DownloadButton>
      )}
      {can(['vouchers.edit', 'finance.sell']) && (
        <Button
          variant="default"
          size="xs"
          leftSection={<IconMail size={16} />}
          onClick={() => setSending(true)}
        >
          {t('send.action')}
        </Button>
      )}
      {isSending && (
        <SendDialog
          id={id}
          languages={company.languages}
          words={t('send', { returnObjects: true })}
          send={client.vouchers.send}
          onClose={() => setSending(false)}
        />
      )}
    </Group>
  );
}
