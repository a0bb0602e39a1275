import {
  Alert,
  Button,
  Radio,
  Select,
  Stack,
  Switch,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { PanelForm } from '#kit/form/panel-form.tsx';
import { PasswordField, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { UnreadableAlert } from '#kit/page/unreadable-alert.tsx';
import {
  numberFormatSchema,
  type SellerSettings,
  type SettingsFields,
  settingsFieldsSchema,
} from '../settings-schemas.ts';

export function SellerSettingsForm({ settings }: { settings: SellerSettings }): ReactNode {
  const { t } = useTranslation(['invoices', 'kit']);
  const { sellerId, sellerName, locationName, country, hasApiKey, isUnreadable, ...stored } =
    settings;
  const providers = useQuery(api.invoiceSettings.providers.queryOptions()).data?.data ?? [];
  const form: SchemaForm<SettingsFields> = useSchemaForm<SettingsFields, SellerSettings>({
    schema: settingsFieldsSchema,
    values: { ...stored, apiKey: '' },
    save: (_values, patch) => client.invoiceSettings.update({ ...patch, sellerId }),
    onSaved: () => {
      form.set('apiKey', '');
      form.forgetChanges();
      toastSaved(t('settings.saved'));
    },
  });
  const provider = providers.find(({ type }) => type === form.values.provider);

  return (
    <PanelForm title={[sellerName, locationName].filter(Boolean).join(' · ')} form={form}>
      <Radio.Group label={t('settings.provider')} {...form.field('provider')}>
        <Stack gap="sm" mt="xs">
          {providers.map(({ type }) => (
            <Radio
              key={type}
              value={type}
              label={t(`settings.${type}`)}
              description={t(`settings.${type}Hint`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {country === 'HU' && provider?.reportsToTaxOffice === false && (
        <Alert color="yellow" p="sm">
          {t('settings.hungary')}
        </Alert>
      )}
      {provider?.needsApiKey ? (
        <BillingoFields form={form} settings={settings} />
      ) : (
        <NumberFormatField form={form} settings={settings} />
      )}
      <QuantityInput
        maw={260}
        label={t('settings.paymentDays')}
        unit={t('kit:units.days')}
        {...form.field('paymentDays')}
      />
      <Textarea
        autosize
        minRows={2}
        label={t('settings.footer')}
        description={t('settings.footerHint')}
        {...form.field('footer')}
      />
      <Switch label={t('settings.sendByEmail')} {...form.toggle('sendByEmail')} />
    </PanelForm>
  );
}

type FieldsProps = { form: SchemaForm<SettingsFields>; settings: SellerSettings };

function NumberFormatField({ form, settings: { sellerId } }: FieldsProps): ReactNode {
  const { t } = useTranslation('invoices');
  const [format] = useDebouncedValue(form.values.numberFormat, 200);
  const enabled = numberFormatSchema.safeParse(format).success;
  const preview = useQuery(
    api.invoiceSettings.previewNumber.queryOptions({
      input: { format, sellerId },
      enabled,
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Stack gap={6}>
      <TextInput
        required
        label={t('settings.numberFormat')}
        description={t('settings.numberFormatHint')}
        {...form.checkedField('numberFormat')}
      />
      <Text size="sm" fw={550} role="status" className="numeric">
        {t('settings.nextNumber', { number: (enabled && preview.data?.number) || '–' })}
      </Text>
    </Stack>
  );
}

function BillingoFields({
  form,
  settings: { sellerId, hasApiKey, isUnreadable },
}: FieldsProps): ReactNode {
  const { t } = useTranslation('invoices');
  const { apiKey, billingoBlockId } = form.values;
  const check = useMutation({
    mutationFn: () =>
      client.invoiceSettings.validateProvider({
        providerType: 'billingo',
        sellerId,
        settings: { apiKey },
      }),
    onSuccess: ({ blocks }) => {
      if (!billingoBlockId && blocks[0]) form.set('billingoBlockId', blocks[0].id);
    },
  });
  const listed = check.data?.blocks ?? [];
  const unlisted =
    billingoBlockId && !listed.some(({ id }) => id === billingoBlockId)
      ? [{ id: billingoBlockId, name: t('settings.blockNumber', { id: billingoBlockId }) }]
      : [];
  const failure = check.error && toFailure(check.error);
  const { problem, reportsToTaxOffice } = check.data ?? {};
  return (
    <>
      {isUnreadable && <UnreadableAlert />}
      <PasswordField
        required={!hasApiKey}
        autoComplete="new-password"
        label={t('settings.apiKey')}
        description={t(hasApiKey ? 'settings.apiKeyStored' : 'settings.apiKeyHint')}
        {...form.field('apiKey')}
      />
      <Button
        variant="default"
        mr="auto"
        disabled={!apiKey && !hasApiKey}
        loading={check.isPending}
        onClick={() => check.mutate()}
      >
        {t('settings.check')}
      </Button>
      {failure && <Alert color="red">{failure.fields['settings.apiKey'] ?? failure.message}</Alert>}
      {problem && <Alert color="red">{t(`problems.${problem}`)}</Alert>}
      {problem === null && (
        <Alert color={reportsToTaxOffice ? 'accent' : 'yellow'}>
          {t(reportsToTaxOffice ? 'settings.connected' : 'settings.noTaxOffice')}
        </Alert>
      )}
      <Select
        required
        label={t('settings.block')}
        description={listed.length === 0 && t('settings.blockHint')}
        data={[...listed, ...unlisted].map(({ id, name }) => ({ value: String(id), label: name }))}
        value={billingoBlockId ? String(billingoBlockId) : null}
        error={form.errorAt('billingoBlockId')}
        onChange={(id) => form.set('billingoBlockId', id ? Number(id) : null)}
      />
    </>
  );
}
