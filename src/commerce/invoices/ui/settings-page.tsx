import { Alert, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { PanelForm } from '#kit/form/panel-form.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import type { MailProblem } from '../schemas.ts';
import { cleanUpSchema, type Files, testMailSchema } from '../settings-schemas.ts';
import { NoSeller } from './no-seller.tsx';
import { SellerSettingsForm } from './seller-settings-form.tsx';

export function InvoiceSettingsPage(): ReactNode {
  const { t } = useTranslation('invoices');
  const query = useQuery(api.invoiceSettings.list.queryOptions());
  return (
    <Page narrow title={t('settings.title')} description={t('settings.description')}>
      <Loaded query={query}>
        {({ data }) => (
          <>
            {data[0]?.locationName !== null && <NoSeller />}
            {data.map((settings) => (
              <SellerSettingsForm key={settings.sellerId} settings={settings} />
            ))}
            {data[0] && <TestMailPanel sellerId={data[0].sellerId} />}
            <StoragePanel />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function TestMailPanel({ sellerId }: { sellerId: string }): ReactNode {
  const { t } = useTranslation('invoices');
  const [problem, setProblem] = useState<MailProblem | null>(null);
  const form = useSchemaForm({
    schema: testMailSchema,
    values: { testEmail: '' },
    save: (values) => client.invoiceSettings.testEmail({ ...values, sellerId }),
    onSaved: (outcome) => {
      setProblem(outcome.problem);
      if (!outcome.problem) toastSaved(t('test.sent'));
    },
  });
  return (
    <PanelForm title={t('test.title')} submitLabel={t('test.send')} form={form}>
      {problem && <Alert color="red">{t(`mail.${problem}`)}</Alert>}
      <TextInput type="email" label={t('test.address')} {...form.field('testEmail')} />
    </PanelForm>
  );
}

function StoragePanel(): ReactNode {
  const { t } = useTranslation(['invoices', 'kit']);
  const { language } = useFormat();
  const query = useQuery(api.invoiceSettings.storage.queryOptions());
  const form = useSchemaForm({
    schema: cleanUpSchema,
    values: { olderThanDays: 90 },
    save: (values) => client.invoiceSettings.cleanUp(values),
    onSaved: ({ removed }) => toastSaved(t('storage.cleaned', { count: removed.files })),
  });
  function describe({ files, bytes }: Files): string {
    const [unit, size] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6];
    const text = size.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
    return t('storage.files', { count: files, size: text });
  }
  return (
    <PanelForm title={t('storage.title')} submitLabel={t('storage.cleanUp')} form={form}>
      <Loaded query={query}>
        {(storage) => (
          <Figures
            rows={[
              { label: t('storage.all'), value: describe(storage) },
              { label: t('storage.removable'), value: describe(storage.removable) },
            ]}
          />
        )}
      </Loaded>
      <Text size="sm" c="dimmed">
        {t('storage.hint')}
      </Text>
      <QuantityInput
        maw={260}
        label={t('storage.olderThan')}
        unit={t('kit:units.days')}
        {...form.field('olderThanDays')}
      />
    </PanelForm>
  );
}
