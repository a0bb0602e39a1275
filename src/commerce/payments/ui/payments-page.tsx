import { SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { LivePanelForm } from '#kit/form/live-panel-form.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { depositSettingsSchema, type PaymentSettings } from '../schemas.ts';
import { AccountPanel } from './account-panel.tsx';
import { PaymentList } from './payment-list.tsx';

export function PaymentsPage(): ReactNode {
  const { t } = useTranslation('payments');
  const { can } = useSession();
  const query = useQuery(api.payments.settings.queryOptions());
  return (
    <Page narrow title={t('title')} description={t('description')}>
      <Loaded query={query}>
        {(settings) => (
          <Stack>
            <AccountPanel settings={settings} />
            <DepositPanel settings={settings} />
            {can('finance.view') && <PaymentList />}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function DepositPanel({ settings }: { settings: PaymentSettings }): ReactNode {
  const { t } = useTranslation('payments');
  const { can } = useSession();
  const form = useSchemaForm({
    schema: depositSettingsSchema,
    values: settings,
    save: (_, changes) => client.payments.saveSettings(changes),
    onSaved: () => toastSaved(t('deposits.saved')),
  });
  return (
    <LivePanelForm
      title={t('deposits.title')}
      form={form}
      stored={settings}
      readOnly={!can('company.edit')}
    >
      {settings.status !== 'active' && (
        <Text size="sm" c="dimmed">
          {t('deposits.inactive')}
        </Text>
      )}
      <Switch
        label={t('deposits.asks')}
        description={t('deposits.rule')}
        {...form.toggle('asksDeposits')}
      />
      <Text size="sm">{t('deposits.fallback')}</Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <MoneyInput
          currency={settings.currency}
          label={t('deposits.amount')}
          {...optionalField(form, 'depositAmount')}
        />
        <QuantityInput
          unit="%"
          decimalScale={2}
          label={t('deposits.percent')}
          {...optionalField(form, 'depositPercent')}
        />
        <QuantityInput
          unit={t('deposits.minutes')}
          label={t('deposits.hold')}
          {...form.field('holdMinutes')}
        />
      </SimpleGrid>
    </LivePanelForm>
  );
}
