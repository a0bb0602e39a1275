import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { formatCredit } from '#messaging/sms/rules/credit.ts';
import { type PreviewRequest, type TestSend, testSendSchema } from '../schemas.ts';

/** The text with sample values, as it is typed, and a way to receive it. */
export function TemplatePreview({ request }: { request: PreviewRequest }): ReactNode {
  const { t } = useTranslation(['templates', 'outbox']);
  const { can, user } = useSession();
  const { language } = useFormat();
  const action = useAction();
  const [asksPhone, setAsksPhone] = useState(false);
  const [content] = useDebouncedValue(request.content, 250);
  const [subject] = useDebouncedValue(request.subject, 250);
  const { data: preview } = useQuery(
    api.templates.preview.queryOptions({
      input: { ...request, content, subject },
      enabled: can('templates.edit') && content !== '',
      placeholderData: keepPreviousData,
    }),
  );
  if (!preview || !request.content) return null;

  async function mailTest(): Promise<void> {
    await client.notifications.sendTest(request);
    toastSaved(t('test.queued', { address: user.email }));
  }

  const { encoding, length, segments, cost, unknownKeywords } = preview;
  const size = encoding && [
    t(`encodings.${encoding}`),
    t('characters', { count: length }),
    t('outbox:segments', { count: segments }),
    cost === undefined ? t('billedBySegment') : formatCredit(cost, language),
  ];
  return (
    <Stack
      role="group"
      aria-label={t('preview')}
      gap="xs"
      p="sm"
      bg="var(--daybook-canvas)"
      bdrs="md"
      fz="sm"
    >
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {t('preview')}
        </Text>
        <Button
          variant="default"
          size="compact-sm"
          loading={action.isBusy}
          onClick={() => (request.type === 'sms' ? setAsksPhone(true) : action.run(mailTest))}
        >
          {t('test.send')}
        </Button>
      </Group>
      {preview.subject && (
        <Text size="sm" fw={650}>
          {preview.subject}
        </Text>
      )}
      {preview.html ? (
        <RichText text={preview.html} lang={request.language} />
      ) : (
        <Text size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {preview.text}
        </Text>
      )}
      {size && (
        <Text size="sm" c="dimmed">
          {size.join(' · ')}
        </Text>
      )}
      {unknownKeywords.length > 0 && (
        <Alert color="yellow">{t('unknownKeywords', { names: unknownKeywords.join(', ') })}</Alert>
      )}
      {asksPhone && <TestSmsDialog request={request} onClose={() => setAsksPhone(false)} />}
    </Stack>
  );
}

function TestSmsDialog({
  request,
  onClose,
}: {
  request: PreviewRequest;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['templates', 'kit']);
  const { user } = useSession();
  const form = useSchemaForm<TestSend, unknown>({
    schema: testSendSchema,
    values: { ...request, phone: user.phone ?? '' },
    save: (values) => client.notifications.sendTest(values),
    onSaved() {
      toastSaved(t('test.smsQueued'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('test.send')}
      submitLabel={t('test.submit')}
      onClose={onClose}
    >
      <PhoneInput data-autofocus required label={t('kit:fields.phone')} {...form.field('phone')} />
    </FormSheet>
  );
}
