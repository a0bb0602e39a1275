// What the forms of an order and of a delivery share.
import { CloseButton, Group, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LocationSelect, ProductSelect, useTrackedProducts } from '#commerce/stock/ui/parts.tsx';
import { SupplierSelect } from '#commerce/suppliers/ui/supplier-select.tsx';
import { client } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { CurrencySelect } from '#kit/form/region-selects.tsx';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { toastFailure } from '#kit/page/toasts.ts';
import { type PricedItem, priceTypes, type Pricing, totalsOf } from '../rules/totals.ts';
import { TotalsBlock } from './document-parts.tsx';

export type GoodsItem = PricedItem & {
  productId: string;
  name?: string;
  qualityGrade?: string | null;
};
export type GoodsValues = Pricing & {
  supplierId: string;
  locationId: string;
  notes: string | null;
  items: GoodsItem[];
};
type Form = FormControls & { values: GoodsValues };

export function TermsFields({ form, isFixed }: { form: Form; isFixed?: boolean }): ReactNode {
  const { t } = useTranslation('purchasing');
  return (
    <>
      <SupplierSelect
        data-autofocus={!isFixed || undefined}
        required
        readOnly={isFixed}
        {...form.field('supplierId')}
        // Prices that are already there are in the currency that was shown.
        onPick={({ currency }) => form.values.items.length === 0 && form.set('currency', currency)}
      />
      <LocationSelect
        label={t('fields.location')}
        readOnly={isFixed}
        {...form.field('locationId')}
      />
      <CurrencySelect label={t('fields.currency')} {...form.field('currency')} />
      <Select
        label={t('fields.priceType')}
        data={priceTypes.map((value) => ({ value, label: t(`priceTypes.${value}`) }))}
        {...form.field('priceType')}
      />
    </>
  );
}

type Props = {
  form: Form;
  /** More fields for a line. With them a product may come twice, in two batches. */
  details?: (path: string, unit: string) => ReactNode;
};

export function ItemFields({ form, details }: Props): ReactNode {
  const { t } = useTranslation(['purchasing', 'products']);
  const products = useTrackedProducts();
  const [added, setAdded] = useState(0);
  const { items, currency, priceType, supplierId } = form.values;
  const latest = useRef(items);
  useEffect(() => {
    latest.current = items;
  });

  async function add(productId: string): Promise<void> {
    const terms = { currency, priceType, supplierId: supplierId || undefined };
    const price = await client.purchaseOrders.lastPrice({ ...terms, productId });
    form.set('items', [...latest.current, { productId, quantity: 1, ...price }]);
    setAdded((count) => count + 1);
  }

  const rows = items.map((item, index) => {
    const product = products.find(({ id }) => id === item.productId);
    const name = product?.name ?? item.name ?? '';
    const unit = product ? t(`products:units.${product.unit}`) : '';
    const path = `items.${index}`;
    const error = form.errorAt(`${path}.productId`);
    return (
      <Stack key={index} role="group" aria-label={name} className="surface" p="sm" gap="xs">
        <Group justify="space-between" wrap="nowrap">
          <Text size="sm" fw={600}>
            {name}
          </Text>
          <CloseButton
            aria-label={t('removeItem', { name })}
            onClick={() => form.set('items', items.toSpliced(index, 1))}
          />
        </Group>
        {error && (
          <Text size="xs" c="var(--mantine-color-error)">
            {error}
          </Text>
        )}
        <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
          <QuantityInput
            unit={unit}
            decimalScale={3}
            autoFocus={added > 0 && index === items.length - 1}
            label={t('fields.quantity')}
            {...form.field(`${path}.quantity`)}
            onFocus={(event) => event.currentTarget.select()}
          />
          <MoneyInput
            currency={currency}
            label={t(`fields.${priceType}Price`)}
            {...form.field(`${path}.unitPrice`)}
          />
          <QuantityInput
            unit="%"
            decimalScale={2}
            label={t('fields.vatRate')}
            {...form.field(`${path}.vatRate`)}
          />
        </SimpleGrid>
        {details?.(path, unit)}
      </Stack>
    );
  });

  return (
    <FormSection title={t('items')}>
      {rows}
      <ProductSelect
        key={added}
        aria-label={t('addItem')}
        placeholder={t('addItem')}
        except={details ? [] : items.map((item) => item.productId)}
        error={items.length === 0 && form.errorAt('items')}
        onChange={(id) => id && void add(id).catch(toastFailure)}
      />
      <TotalsBlock currency={currency} totals={totalsOf(items.flatMap(readable), form.values)} />
    </FormSection>
  );
}

/** While a field is being typed in, it may hold text. Such a line is left out of the totals. */
function readable(item: GoodsItem): PricedItem[] {
  const [quantity, vatRate] = [item.quantity, item.vatRate].map(Number);
  if (!quantity || vatRate === undefined || !Number.isSafeInteger(item.unitPrice)) return [];
  const rejected =
    item.qualityGrade === 'defective' ? quantity : Number(item.rejectedQuantity ?? 0);
  const line = { ...item, quantity, vatRate, rejectedQuantity: Math.min(rejected, quantity) };
  return Number.isFinite(quantity + vatRate + rejected) ? [line] : [];
}
