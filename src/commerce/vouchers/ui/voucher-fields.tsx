import {
  MultiSelect,
  NumberInput,
  Radio,
  Select,
  Stack,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { couponTypes, giftCardTypes, type Voucher } from '../schemas.ts';

type Derived =
  | 'id'
  | 'kind'
  | 'status'
  | 'amount'
  | 'issued'
  | 'uses'
  | 'heldUses'
  | 'heldAmount'
  | 'taxedWhenSold'
  | 'customerName'
  | 'itemNames';
export type VoucherValues = Omit<Voucher, Derived | 'amountStart' | 'discount' | 'price'> & {
  amountStart: number | string;
  discount: number | string;
  price?: number;
  forSale?: boolean;
};

type Props = { form: SchemaForm<VoucherValues>; isCard: boolean; voucher?: Voucher };

export function VoucherFields({ form, isCard, voucher }: Props): ReactNode {
  const { t } = useTranslation(['vouchers', 'kit']);
  const { company } = useSession();
  const { type, currency, forSale } = form.values;
  const ownerName = voucher?.ownerName ?? voucher?.customerName;
  const [owner, setOwner] = useState<PickedCustomer | null>(
    ownerName ? { id: voucher?.customerId ?? null, name: ownerName } : null,
  );
  const services = useQuery(api.services.lookup.queryOptions()).data?.data ?? [];
  const products = useQuery(api.products.lookup.queryOptions()).data?.data ?? [];
  const disabled = isCard && voucher?.issued;
  const date = (
    name: 'startDate' | 'endDate' | 'validityEnd',
    label: string,
    placeholder?: string,
  ): ReactNode => (
    <DateField clearable label={label} placeholder={placeholder} {...form.field(name)} />
  );

  return (
    <>
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <TextInput
          label={t('fields.code')}
          placeholder={t('fields.codeHint')}
          autoComplete="off"
          {...form.field('code')}
        />
        <Select
          label={t('fields.type')}
          disabled={disabled}
          data={(isCard ? giftCardTypes : couponTypes).map((value) => ({
            value,
            label: t(`types.${value}`),
          }))}
          {...form.field('type')}
          onChange={(value) => {
            form.set('type', value);
            if (!isCard) form.set('discount', '');
          }}
        />
        {type === 'percentage' ? (
          <QuantityInput
            required
            unit="%"
            decimalScale={2}
            max={100}
            label={t('fields.discount')}
            {...form.field('discount')}
          />
        ) : (
          <MoneyInput
            required
            currency={currency}
            disabled={disabled}
            label={t(isCard ? 'fields.value' : 'fields.discount')}
            {...form.field(isCard ? 'amountStart' : 'discount')}
          />
        )}
        <MoneyInput
          currency={currency}
          disabled={disabled}
          label={t('fields.price')}
          description={t(isCard ? 'giftCard.priceHint' : 'coupon.priceHint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...form.field('price')}
          onChange={(price) => form.set('price', price === '' ? undefined : price)}
        />
        {company.currencies.length > 1 && (
          <Select
            label={t('fields.currency')}
            disabled={disabled}
            data={company.currencies.map((value) => ({ value, label: value.toUpperCase() }))}
            {...form.field('currency')}
          />
        )}
      </FieldPair>
      {(['services', 'products'] as const).map(
        (what) =>
          (!isCard || type === what) && (
            <MultiSelect
              key={what}
              searchable
              required={isCard}
              label={t(`fields.${what}`)}
              description={!isCard && what === 'services' && t('coupon.itemsHint')}
              data={(what === 'services' ? services : products).map(({ id, name }) => ({
                value: id,
                label: name,
              }))}
              {...form.field(what === 'services' ? 'serviceIds' : 'productIds')}
            />
          ),
      )}
      {isCard && !voucher && (
        <Radio.Group
          label={t('giftCard.start')}
          value={forSale ? 'forSale' : 'loaded'}
          onChange={(value) => form.set('forSale', value === 'forSale')}
        >
          <Stack gap="xs" mt={6}>
            <Radio value="forSale" label={t('giftCard.forSale')} />
            <Radio
              value="loaded"
              label={t('giftCard.loaded')}
              description={t('giftCard.loadedHint')}
            />
          </Stack>
        </Radio.Group>
      )}
      {isCard && (
        <CustomerPicker
          isOptional
          label={t('fields.owner')}
          value={owner}
          error={form.errorAt('customerId') ?? form.errorAt('ownerName')}
          onChange={(picked) => {
            setOwner(picked);
            form.setValues({
              customerId: picked?.id ?? null,
              ownerName: picked && !picked.id ? picked.name : null,
            });
          }}
        />
      )}
      <FormSection title={t('limits')}>
        <FieldPair>
          {date('startDate', t('fields.from'))}
          {isCard
            ? date(
                'validityEnd',
                t('fields.until'),
                voucher?.issued ? undefined : t('giftCard.untilHint'),
              )
            : date('endDate', t('fields.until'))}
          {isCard && !voucher?.issued && date('endDate', t('fields.soldUntil'))}
          <NumberInput
            allowDecimal={false}
            allowNegative={false}
            label={t('fields.usageLimit')}
            placeholder={t('fields.noLimit')}
            {...optionalField(form, 'usageLimit')}
          />
        </FieldPair>
        <Switch label={t('fields.combinable')} {...form.toggle('combinable')} />
        {isCard && (
          <Switch
            label={t('fields.physical')}
            description={t('fields.physicalHint')}
            {...form.toggle('physical')}
          />
        )}
        <Switch label={t('kit:fields.active')} {...form.toggle('active')} />
      </FormSection>
      <Textarea
        autosize
        minRows={2}
        label={t('fields.description')}
        description={t('fields.descriptionHint')}
        {...form.field('description')}
      />
    </>
  );
}
