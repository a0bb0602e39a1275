import { Checkbox, Group, Select } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema, idSchema } from '#core/schemas.ts';
import { addDays, monthStart, weekStart } from '#core/time/dates.ts';
import { firstWeekday } from '#core/time/format.ts';
import { api } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { FilterPopover } from '#kit/list/filter-popover.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { type SetUrlState, useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type Filter, paymentMethods, transactionStatuses, transactionTypes } from '../schemas.ts';
import { RevenueTypeSelect } from './revenue-type-select.tsx';

const periods = ['today', 'week', 'month', 'lastMonth', 'year', 'all', 'custom'] as const;

function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.optional().catch(undefined);
}

const stateSchema = z.object({
  period: z.enum(periods).catch('month'),
  from: optional(dateSchema),
  to: optional(dateSchema),
  locationId: optional(idSchema),
  employeeId: optional(idSchema),
  revenueTypeId: optional(idSchema),
  currency: optional(z.string()),
  type: optional(z.enum(transactionTypes)),
  status: optional(z.enum(transactionStatuses)),
  paymentType: optional(z.enum(paymentMethods)),
  includeUndone: optional(z.boolean()),
  page: z.unknown().optional(),
});
type State = z.infer<typeof stateSchema>;

export type Filters = {
  period: State['period'];
  filter: Omit<Filter, 'searchText'> & { includeUndone?: boolean };
  set: SetUrlState<State>;
};

export function useFilters(): Filters {
  const [{ period, from, to, page: _page, ...rest }, set] = useUrlState(stateSchema);
  const today = useToday(useCurrentLocation()[0].timeZone);
  const { language } = useFormat();
  const dates = {
    today: { from: today, to: today },
    week: {
      from: weekStart(today, firstWeekday(language)),
      to: addDays(weekStart(today, firstWeekday(language)), 6),
    },
    month: { from: monthStart(today), to: addDays(monthStart(today, 1), -1) },
    lastMonth: { from: monthStart(today, -1), to: addDays(monthStart(today), -1) },
    year: { from: `${today.slice(0, 4)}-01-01`, to: `${today.slice(0, 4)}-12-31` },
    all: {},
    custom: { from, to },
  };
  return {
    period,
    filter: { ...rest, ...dates[period] },
    set: (changes) => set({ ...changes, page: undefined }),
  };
}

export function FilterBar({ period, filter, set }: Filters): ReactNode {
  const { t } = useTranslation(['finance', 'kit']);
  const { company } = useSession();
  const locations = useLocations();
  const [{ id: locationId }] = useCurrentLocation();
  const employees =
    useQuery(api.sales.till.queryOptions({ input: { locationId } })).data?.employees ?? [];
  const { from, to, ...narrowing } = filter;
  const used = Object.entries(narrowing).filter(([, value]) => value);
  const choice = (
    name:
      | 'locationId'
      | 'employeeId'
      | 'revenueTypeId'
      | 'currency'
      | 'type'
      | 'status'
      | 'paymentType',
  ): Parameters<typeof RevenueTypeSelect>[0] => ({
    clearable: true,
    clearButtonProps: { 'aria-label': t('kit:form.clear') },
    comboboxProps: { withinPortal: false },
    placeholder: t('filters.any'),
    value: filter[name] ?? null,
    onChange: (value) => set({ [name]: value ?? undefined }),
  });
  const named = ({ id, name }: { id: string; name: string }): { value: string; label: string } => ({
    value: id,
    label: name,
  });

  return (
    <Group gap="sm">
      <Select
        aria-label={t('filters.period')}
        w={{ base: 210, sm: 180 }}
        data={periods.map((value) => ({ value, label: t(`periods.${value}`) }))}
        value={period}
        onChange={(value) => {
          const next = periods.find((each) => each === value);
          set(
            next === 'custom'
              ? { period: next, from, to }
              : { period: next, from: undefined, to: undefined },
          );
        }}
      />
      {period === 'custom' &&
        (['from', 'to'] as const).map((end) => (
          <DateField
            key={end}
            w={150}
            aria-label={t(`filters.${end}`)}
            placeholder={t(`filters.${end}`)}
            value={filter[end] ?? null}
            onChange={(date) => set({ [end]: date ?? undefined })}
          />
        ))}
      <FilterPopover
        count={used.length}
        onClear={() => set(Object.fromEntries(used.map(([name]) => [name, undefined])))}
      >
        <Select
          label={t('fields.type')}
          data={transactionTypes.map((value) => ({ value, label: t(`types.${value}`) }))}
          {...choice('type')}
        />
        <Select
          label={t('fields.status')}
          data={transactionStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
          {...choice('status')}
        />
        <Select
          label={t('fields.paymentType')}
          data={paymentMethods.map((value) => ({ value, label: t(`methods.${value}`) }))}
          {...choice('paymentType')}
        />
        <RevenueTypeSelect {...choice('revenueTypeId')} />
        <Select
          label={t('fields.employee')}
          data={employees.map(named)}
          {...choice('employeeId')}
        />
        {locations.length > 1 && (
          <Select
            label={t('fields.location')}
            data={locations.map(named)}
            {...choice('locationId')}
          />
        )}
        {company.currencies.length > 1 && (
          <Select
            label={t('fields.currency')}
            data={company.currencies.map((value) => ({ value, label: value.toUpperCase() }))}
            {...choice('currency')}
          />
        )}
        <Checkbox
          label={t('filters.undone')}
          checked={filter.includeUndone ?? false}
          onChange={() => set({ includeUndone: filter.includeUndone ? undefined : true })}
        />
      </FilterPopover>
    </Group>
  );
}
