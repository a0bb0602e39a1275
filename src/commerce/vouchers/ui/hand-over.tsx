import { Button, Group, Select, Text, Textarea, TextInput } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { DownloadButton } from '#kit/page/download.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { languageOptions } from '#organisation/company/ui/list-selects.tsx';
import { type Sending, sendingSchema } from '../schemas.ts';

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
  const { can } = useSession();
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
      {isSending && <SendDialog id={id} onClose={() => setSending(false)} />}
    </Group>
  );
}

function SendDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['vouchers', 'kit']);
  const { company } = useSession();
  const form = useSchemaForm<Sending, unknown>({
    schema: sendingSchema,
    values: { id, email: '', message: null, language: company.defaultLanguage },
    save: (values) => client.vouchers.send(values),
    onSaved() {
      toastSaved(t('send.done'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('send.action')}
      submitLabel={t('send.submit')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        required
        type="email"
        label={t('kit:fields.email')}
        {...form.field('email')}
      />
      <Textarea autosize minRows={2} label={t('send.message')} {...form.field('message')} />
      {company.languages.length > 1 && (
        <Select
          label={t('kit:language')}
          data={languageOptions(company.languages)}
          {...form.field('language')}
        />
      )}
    </FormSheet>
  );
}
