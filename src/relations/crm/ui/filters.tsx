import { SegmentedControl, Select, type SelectProps } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { idSchema } from '#core/schemas.ts';
import { api } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FilterPopover } from '#kit/list/filter-popover.tsx';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';

export function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.optional().catch(undefined);
}

/** What the three lists share. A tag may look like a number in the address. */
export const sharedFilters = {
  assigneeId: optional(idSchema),
  unassigned: optional(z.boolean()),
  tag: optional(z.union([z.string().max(40), z.number().transform(String)])),
};

export type Filters<State> = {
  values: State;
  isSet: boolean;
  set: (changes: Record<string, unknown>) => void;
};
type AnyFilters = Filters<Record<string, string | number | boolean | undefined>>;

/** Filters in the address. Changing one goes back to the first page. */
export function useCrmFilters<State extends object>(schema: z.ZodType<State>): Filters<State> {
  const [values] = useUrlState(schema);
  const [, set] = useUrlState<Record<string, unknown>>(z.object({}));
  return {
    values,
    isSet: Object.values(values).some((value) => value !== undefined),
    set: (changes) => set({ ...changes, page: undefined }, { replace: true }),
  };
}

export function OnlyFilter({
  filters,
  choices,
}: {
  filters: AnyFilters;
  choices: Array<'active' | 'open' | 'overdue'>;
}): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <SegmentedControl
      aria-label={t('filters.show')}
      data={['all' as const, ...choices].map((value) => ({ value, label: t(`filters.${value}`) }))}
      value={String(filters.values.only ?? 'all')}
      onChange={(value) => filters.set({ only: value === 'all' ? undefined : value })}
    />
  );
}

export function AssigneeFilter({
  filters: { values, set },
  withNobody = true,
}: {
  filters: AnyFilters;
  withNobody?: boolean;
}): ReactNode {
  const { t } = useTranslation('crm');
  const colleagues = useQuery(api.tasks.colleagues.queryOptions()).data?.data ?? [];
  return (
    <FilterSelect
      label={t('fields.assignee')}
      any={t('filters.everyone')}
      options={[
        ...(withNobody ? [{ value: 'nobody', label: t('nobody') }] : []),
        ...colleagues.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={values.unassigned ? 'nobody' : values.assigneeId?.toString()}
      onChange={(value) =>
        set({
          assigneeId: value === 'nobody' ? undefined : value,
          unassigned: value === 'nobody' || undefined,
        })
      }
    />
  );
}

export function MoreFilters({
  filters,
  children,
}: {
  filters: AnyFilters;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('crm');
  const tags = useQuery(api.crm.tags.queryOptions()).data?.data ?? [];
  const { only, assigneeId, unassigned, ...folded } = filters.values;
  const used = Object.keys(folded).filter((name) => folded[name] !== undefined);
  return (
    <FilterPopover
      count={used.length}
      onClear={() => filters.set(Object.fromEntries(used.map((name) => [name, undefined])))}
    >
      {children}
      <ChoiceFilter filters={filters} name="tag" label={t('filters.tag')} data={tags} />
    </FilterPopover>
  );
}

export function ChoiceFilter({
  filters,
  name,
  ...props
}: SelectProps & { filters: AnyFilters; name: string }): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  return (
    <Select
      clearable
      allowDeselect
      clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
      comboboxProps={{ withinPortal: false }}
      placeholder={t('filters.any')}
      value={filters.values[name]?.toString() ?? null}
      onChange={(value) => filters.set({ [name]: value ?? undefined })}
      {...props}
    />
  );
}

export function DateFilters({
  filters,
  of,
}: {
  filters: AnyFilters;
  of: 'dueDate' | 'closedDate';
}): ReactNode {
  const { t } = useTranslation('crm');
  return ([`${of}From`, `${of}To`] as const).map((name) => (
    <DateField
      key={name}
      clearable
      label={t(`filters.${name}`)}
      placeholder={t('filters.any')}
      popoverProps={{ withinPortal: false }}
      value={filters.values[name]?.toString() ?? null}
      onChange={(date) => filters.set({ [name]: date ?? undefined })}
    />
  ));
}
