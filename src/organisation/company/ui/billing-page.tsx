import { Alert } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { LivePanelForm } from '#kit/form/live-panel-form.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { blankBilling } from '../rules/blank-billing.ts';
import { type Billing, billingSchema, type CompanyBilling } from '../schemas.ts';
import { BillingFields } from './billing-fields.tsx';

export function BillingPage(): ReactNode {
  const { t } = useTranslation('company');
  const query = useQuery(api.company.billing.queryOptions());
  return (
    <Page narrow title={t('billing.title')} description={t('billing.description')}>
      <Loaded query={query}>{({ billing }) => <BillingForm billing={billing} />}</Loaded>
    </Page>
  );
}

function BillingForm({ billing }: CompanyBilling): ReactNode {
  const { t } = useTranslation('company');
  const { holds, company } = useSession();
  const [blank] = useState(() => blankBilling(company.name, company.country ?? ''));
  const stored = billing ?? blank;
  const form = useSchemaForm<Billing, CompanyBilling>({
    schema: billingSchema,
    values: stored,
    // Laid over the live record, so that a colleague's change to another field is kept.
    save: (_values, patch) => client.company.saveBilling({ ...stored, ...patch }),
    onSaved: () => toastSaved(t('billing.saved')),
  });
  const readOnly = !holds('company.edit');
  if (readOnly && !billing) return <Alert>{t('billing.missing')}</Alert>;
  return (
    <LivePanelForm title={t('billing.data')} form={form} stored={stored} readOnly={readOnly}>
      <BillingFields form={form} billing={form.values} />
    </LivePanelForm>
  );
}
