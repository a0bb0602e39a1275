import { IconBottle } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedName } from '#catalogue/pricing/ui/marked-name.tsx';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { Product } from '../schemas.ts';
import { ProductForm, type StockParts } from './product-form.tsx';

export function ProductsPage({ stock }: { stock?: StockParts }): ReactNode {
  const { t } = useTranslation(['products', 'kit', 'pricing']);
  const { can, company } = useSession();
  const { language, money } = useFormat();
  const state = useListState(['name', 'price']);
  const query = useQuery(
    api.products.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.products.get.queryOptions(openedOptions(state)));
  const add = can('products.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        onExport={(type) => client.exports.products({ ...state.query, format: type })}
        importKind={can('products.create') && 'products'}
        empty={{ icon: IconBottle, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, active, webshop }) => (
              <MarkedName
                name={name}
                marks={[!active && t('kit:inactive'), webshop && t('webshop')]}
              />
            ),
          },
          {
            key: 'unit',
            title: t('fields.unit'),
            wideOnly: true,
            render: ({ unit, content }) =>
              content
                ? `${t(`units.${unit}`)}, ${content.quantity.toLocaleString(language)} ${t(`units.${content.unit}`)}`
                : t(`units.${unit}`),
          },
          {
            key: 'barcode',
            title: t('fields.barcode'),
            wideOnly: true,
            render: ({ barcode }) => <span className="numeric">{barcode}</span>,
          },
          ...(stock
            ? [
                {
                  key: 'stock',
                  title: stock.title,
                  render: ({ id }: Product) => <stock.Level productId={id} />,
                },
              ]
            : []),
          {
            key: 'price',
            title: t('fields.price'),
            align: 'right',
            render: ({ price }) => (
              <span className="numeric">
                {price > 0 ? money(price, company.defaultCurrency) : t('noPrice')}
              </span>
            ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(product) => (
          <ProductForm
            key={state.openId}
            product={product}
            stock={stock}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
    </Page>
  );
}
