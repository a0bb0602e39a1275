import { Checkbox, Select, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { languages } from '#core/languages.ts';
import { currencySymbol } from '#core/money.ts';
import { api } from '#kit/api/api.ts';
import { FieldPair } from '#kit/form/layout.tsx';
import { CountrySelect } from '#kit/form/region-selects.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { languageOptions } from '#organisation/company/ui/list-selects.tsx';
import type { InvoiceRequest, Party } from '../schemas.ts';
import { NoSeller } from './no-seller.tsx';

export const blankInvoiceRequest: InvoiceRequest = {
  buyer: { name: '', taxNumber: null, address: '', zip: '', city: '', country: '', email: null },
};

type Props = {
  /** Start from `blankInvoiceRequest`. */
  value: InvoiceRequest;
  onChange: (value: InvoiceRequest) => void;
  /** The error at a path of the request, such as `buyer.name`. */
  errors: (path: string) => string | undefined;
  customerId?: string | null;
  /** The advance invoice that this one will deduct. */
  advanceId?: string;
  locationId: string;
  currency: string;
};

/** Who an invoice is for. It fills itself from the customer, and needs the right `invoices.create`. */
export function InvoiceRequestFields(props: Props): ReactNode {
  const { value, onChange, errors, advanceId, locationId, currency } = props;
  const customerId = props.customerId ?? undefined;
  const { t } = useTranslation('invoices');
  const { company } = useSession();
  const { language } = useFormat();
  const query = useQuery(
    api.invoices.proposal.queryOptions({ input: { locationId, customerId, advanceId }, gcTime: 0 }),
  );

  // What has been typed is kept until another customer is chosen.
  const filledFor = useRef(value.buyer.name ? customerId : null);
  const fill = useEffectEvent(() => {
    if (!query.data || filledFor.current === customerId) return;
    filledFor.current = customerId;
    const { buyer, sendByEmail } = query.data;
    onChange({ ...value, buyer, sendByEmail, language: query.data.language });
  });
  useEffect(() => fill(), [query.data]);

  const setBuyer = (name: keyof Party, text: string): void =>
    onChange({ ...value, buyer: { ...value.buyer, [name]: text } });
  const field = (name: keyof Party): Parameters<typeof TextInput>[0] => ({
    label: t(`fields.${name}`),
    value: value.buyer[name] ?? '',
    error: errors(`buyer.${name}`),
    onChange: (event) => setBuyer(name, event.currentTarget.value),
  });
  const offered = languages.filter(
    (code) => code === value.language || company.languages.includes(code),
  );

  return (
    <Loaded query={query}>
      {({ hasSeller, homeCurrency }) => (
        <Stack gap="sm">
          {!hasSeller && <NoSeller />}
          <TextInput required {...field('name')} />
          <TextInput required {...field('address')} />
          <FieldPair>
            <TextInput required {...field('zip')} />
            <TextInput required {...field('city')} />
            <CountrySelect
              required
              label={t('fields.country')}
              value={value.buyer.country}
              error={errors('buyer.country')}
              onChange={(country) => setBuyer('country', country ?? '')}
            />
            <TextInput {...field('taxNumber')} placeholder={t('fields.taxNumberHint')} />
            <TextInput type="email" {...field('email')} />
            <Select
              label={t('fields.language')}
              data={languageOptions(offered)}
              value={value.language ?? null}
              onChange={(chosen) =>
                onChange({ ...value, language: languages.find((code) => code === chosen) })
              }
            />
          </FieldPair>
          {currency !== homeCurrency && (
            <QuantityInput
              required
              label={t('fields.exchangeRate', { currency: currency.toUpperCase() })}
              description={t('fields.exchangeRateHint', { currency: homeCurrency.toUpperCase() })}
              unit={currencySymbol(homeCurrency, language)}
              decimalScale={6}
              defaultValue={value.exchangeRate ?? ''}
              error={errors('exchangeRate')}
              onValueChange={({ floatValue }) => onChange({ ...value, exchangeRate: floatValue })}
            />
          )}
          <TextInput
            label={t('fields.note')}
            value={value.note ?? ''}
            error={errors('note')}
            onChange={(event) => onChange({ ...value, note: event.currentTarget.value })}
          />
          <Checkbox
            label={t('fields.sendByEmail')}
            checked={value.sendByEmail ?? false}
            onChange={(event) => onChange({ ...value, sendByEmail: event.currentTarget.checked })}
          />
        </Stack>
      )}
    </Loaded>
  );
}
