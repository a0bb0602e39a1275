import { Button, Group } from '@mantine/core';
import { IconArrowsSort, IconScissors, IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { MarkedName } from '#catalogue/pricing/ui/marked-name.tsx';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { accessOf } from '../rules/access.ts';
import { priceTypesOf } from '../rules/terms.ts';
import type { Service } from '../schemas.ts';
import { ArrangeSheet } from './arrange-sheet.tsx';
import type { FormPart } from './form-part.ts';
import { OfferNotice, OfferSheet } from './offer-sheet.tsx';
import { ServiceForm } from './service-form.tsx';

const filterSchema = z.object({
  category: z.string().optional().catch(undefined),
  page: z.int().optional().catch(undefined),
});

export function ServicesPage({
  MoreFields,
  assistant,
}: {
  MoreFields: ComponentType<FormPart>;
  assistant: ReactNode;
}): ReactNode {
  const { t } = useTranslation(['services', 'kit', 'pricing', 'products']);
  const { can, company } = useSession();
  const format = useFormat();
  const employees = useEmployees();
  const categories = useSuspenseQuery(api.serviceCategories.list.queryOptions()).data.data;
  const [isArranging, setArranging] = useState(false);
  const [offering, setOffering] = useState<{ id?: string }>();
  const [filter, setFilter] = useUrlState(filterSchema);
  const categoryId = categories.find(({ id }) => id === filter.category)?.id;
  const state = useListState(['category', 'name', 'durationMinutes', 'price']);
  const query = useQuery(
    api.services.list.queryOptions({
      input: { ...state.query, categoryId },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.services.get.queryOptions(openedOptions(state)));
  const add = can('services.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  function priceRange(service: Service): string {
    const prices = priceTypesOf(service).map((type) => service.prices[type] ?? 0);
    const ends = new Set([Math.min(...prices), Math.max(...prices)]);
    return Array.from(ends, (price) => format.money(price, company.defaultCurrency)).join(' – ');
  }

  return (
    <Page
      title={t('title')}
      actions={
        <Group gap="xs">
          {can('services.edit') && (
            <Button
              variant="default"
              leftSection={<IconUsers size={18} />}
              onClick={() => setOffering({})}
            >
              {t('offer.title')}
            </Button>
          )}
          {can('services.edit') && (
            <Button
              variant="default"
              leftSection={<IconArrowsSort size={18} />}
              onClick={() => setArranging(true)}
            >
              {t('categories.open')}
            </Button>
          )}
          {add && assistant}
          {add}
        </Group>
      }
    >
      {can('services.edit') && <OfferNotice onOpen={(id) => setOffering({ id })} />}
      <List
        state={state}
        query={query}
        onExport={(type) => client.exports.services({ ...state.query, categoryId, format: type })}
        importKind={can('services.create') && 'services'}
        empty={{ icon: IconScissors, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        filters={
          categories.length > 0 && (
            <FilterSelect
              label={t('categories.filter')}
              any={t('categories.all')}
              options={categories.map(({ id, name }) => ({ value: id, label: name }))}
              value={categoryId}
              onChange={(value) => setFilter({ category: value, page: undefined })}
            />
          )
        }
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: (service) => (
              <MarkedName
                name={service.name}
                marks={[
                  service.occasions > 1 && t('occasions', { count: service.occasions }),
                  accessOf(service) !== 'online' && t(`access.${accessOf(service)}`),
                ]}
              />
            ),
          },
          {
            key: 'category',
            title: t('fields.category'),
            wideOnly: true,
            render: ({ categoryName }) => categoryName,
          },
          {
            key: 'employees',
            title: t('fields.employees'),
            wideOnly: true,
            render: ({ employeeIds }) =>
              employees
                .filter(({ id }) => employeeIds.includes(id))
                .map(({ name }) => name)
                .join(', ') || t('nobody'),
          },
          {
            key: 'durationMinutes',
            title: t('fields.duration'),
            render: ({ durationMinutes }) => (
              <span className="numeric">{format.duration(durationMinutes)}</span>
            ),
          },
          {
            key: 'price',
            title: t('fields.price'),
            align: 'right',
            render: (service) => <span className="numeric">{priceRange(service)}</span>,
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(service) => (
          <ServiceForm
            key={state.openId}
            service={service}
            MoreFields={MoreFields}
            categories={categories}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
      {offering && <OfferSheet firstId={offering.id} onClose={() => setOffering(undefined)} />}
      {isArranging && <ArrangeSheet categories={categories} onClose={() => setArranging(false)} />}
    </Page>
  );
}
