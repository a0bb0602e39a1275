import { Switch, TextInput } from '@mantine/core';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LocalPrices } from '#catalogue/pricing/ui/local-prices.tsx';
import { VatFields } from '#catalogue/pricing/ui/vat-fields.tsx';
import { client } from '#kit/api/api.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type Product, type ProductFields, productFieldsSchema } from '../schemas.ts';
import { UnitSelect } from './unit-select.tsx';

/** Given while stock is kept, and may be seen. */
export type StockParts = {
  title: string;
  Level: ComponentType<{ productId: string }>;
  Tab: ComponentType<{ productId: string }>;
};

const blank: Omit<ProductFields, 'vatRate'> = {
  name: '',
  unit: 'pc',
  content: null,
  price: 0,
  localPrices: [],
  vatCategory: null,
  vatExemptionReason: null,
  description: null,
  barcode: null,
  stockable: true,
  webshop: false,
  active: true,
};

export function ProductForm({
  product,
  stock,
  onClose,
}: {
  product?: Product;
  stock?: StockParts;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['products', 'kit']);
  const { can, company } = useSession();
  const form = useSchemaForm<ProductFields, Product>({
    schema: productFieldsSchema,
    values: product ?? { ...blank, vatRate: company.baseVat },
    save: (values, patch) =>
      product
        ? client.products.update({ ...patch, id: product.id })
        : client.products.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const [tab, setTab] = useState<'details' | 'stock'>('details');
  const { content } = form.values;

  return (
    <FormSheet
      form={form}
      title={product?.name ?? t('new')}
      onClose={onClose}
      tabs={
        product &&
        stock && (
          <SheetTabs
            value={tab}
            onChange={setTab}
            tabs={[
              { name: 'details', label: t('details') },
              { name: 'stock', label: stock.title },
            ]}
          />
        )
      }
      instead={product && stock && tab === 'stock' && <stock.Tab productId={product.id} />}
      readOnly={!can(product ? 'products.edit' : 'products.create')}
      deletion={
        product &&
        can('products.create') && {
          question: t('deleteQuestion', { name: product.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.products.delete({ id: product.id }),
        }
      }
    >
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <UnitSelect required {...form.field('unit')} />
        <MoneyInput
          currency={company.defaultCurrency}
          label={t('fields.price')}
          description={t('fields.priceHint')}
          {...form.field('price')}
        />
        <TextInput
          label={t('fields.barcode')}
          {...form.field('barcode')}
          // A scanner ends with Enter, which would save a half-filled form.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </FieldPair>
      <ContentEditor assist label={t('fields.description')} {...form.field('description')} />
      <Switch
        label={t('fields.hasContent')}
        description={t('fields.contentHint')}
        checked={content !== null}
        onChange={(event) =>
          form.set('content', event.currentTarget.checked ? { quantity: '', unit: 'ml' } : null)
        }
      />
      {content && (
        <FieldPair>
          <QuantityInput
            unit={t(`units.${content.unit}`)}
            decimalScale={3}
            label={t('fields.content')}
            {...form.field('content.quantity')}
          />
          <UnitSelect label={t('fields.contentUnit')} {...form.field('content.unit')} />
        </FieldPair>
      )}
      <Switch label={t('fields.stockable')} {...form.toggle('stockable')} />
      <Switch label={t('fields.webshop')} {...form.toggle('webshop')} />
      <Switch
        label={t('kit:fields.active')}
        description={t('fields.activeHint')}
        {...form.toggle('active')}
      />
      <div>
        <LocalPrices form={form} blank={{ price: '' }}>
          {(path, currency) => (
            <MoneyInput
              currency={currency}
              label={t('fields.localPrice')}
              {...form.field(`${path}.price`)}
            />
          )}
        </LocalPrices>
        <VatFields form={form} />
      </div>
    </FormSheet>
  );
}
