import { Alert, Button, Select, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { languageName, languages } from '#core/languages.ts';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { CurrencySelect } from '#kit/form/region-selects.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { officeHours, WeeklyHoursEditor } from '#kit/form/weekly-hours-editor.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { PlaceFields } from '#organisation/locations/ui/place-fields.tsx';
import { type Setup, setupSchema } from '../schemas.ts';
import { ownZone, useProposals } from './use-proposals.ts';

export function SetupPage(): ReactNode {
  const { t } = useTranslation(['setup', 'locations']);
  const { can, company } = useSession();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm<Setup, unknown>({
    schema: setupSchema,
    values: {
      defaultCurrency: company.defaultCurrency,
      defaultLanguage: company.defaultLanguage,
      baseVat: company.baseVat,
      location: {
        name: company.name,
        country: '',
        city: '',
        address: '',
        zip: '',
        timeZone: ownZone,
        openingHours: officeHours,
      },
    },
    save: (values) => client.setup.complete(values, { context: { idempotencyKey } }),
    onSaved: () => toastSaved(t('done')),
  });
  const field = useProposals(form);

  const title = t('title', { company: company.name });
  if (!can('company.edit'))
    return (
      <Page narrow title={title}>
        <Alert>{t('waiting')}</Alert>
      </Page>
    );
  return (
    <Page narrow title={title} description={t('description')}>
      <form noValidate onSubmit={form.submit}>
        <Stack gap="lg">
          <FailureAlert failure={form.failure} />
          <Panel title={t('location')}>
            <PlaceFields form={{ ...form, field }} prefix="location." />
          </Panel>
          <Panel title={t('hours')}>
            <WeeklyHoursEditor
              form={form}
              path="location.openingHours"
              value={form.values.location.openingHours}
              fresh={{ weekday: 1, start: '09:00', end: '17:00' }}
              offLabel={t('locations:closed')}
            />
          </Panel>
          <Panel title={t('money')}>
            <FieldPair>
              <CurrencySelect label={t('currency')} {...field('defaultCurrency')} />
              <QuantityInput unit="%" decimalScale={2} label={t('vat')} {...field('baseVat')} />
              <Select
                label={t('language')}
                data={languages.map((value) => ({ value, label: languageName(value) }))}
                {...form.field('defaultLanguage')}
              />
            </FieldPair>
          </Panel>
          <Button type="submit" size="md" ml="auto" loading={form.isSaving}>
            {t('submit')}
          </Button>
        </Stack>
      </form>
    </Page>
  );
}
