import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { priorities, type TaskQuery } from '../schemas.ts';

const owners = ['all', 'assignedToMe', 'createdByMe'] as const;
const views = ['pending', 'urgent', 'overdue', 'upcoming', 'completed', 'all'] as const;
const orders = { priority: 'desc', dueDate: 'asc', title: 'asc', createdAt: 'desc' } as const;
const sorts = ['priority', 'dueDate', 'title', 'createdAt'] as const;

const filterSchema = z.object({
  whose: z.enum(owners).catch('all'),
  show: z.enum(views).catch('pending'),
  priority: z.enum(priorities).optional().catch(undefined),
  dueDateFrom: dateSchema.optional().catch(undefined),
  dueDateTo: dateSchema.optional().catch(undefined),
  sortBy: z.enum(sorts).catch('priority'),
  sortOrder: z.enum(['asc', 'desc']).optional().catch(undefined),
  page: z.int().optional().catch(undefined),
});

/** The filters and the order in the address, as the list's input. */
export function useTaskFilters(): Omit<TaskQuery, 'page' | 'rowsPerPage' | 'searchText'> {
  const [{ show, page, sortOrder, ...filters }] = useUrlState(filterSchema);
  const query = { ...filters, sortOrder: sortOrder ?? orders[filters.sortBy] };
  if (show === 'all') return query;
  return show === 'pending' || show === 'completed'
    ? { ...query, status: show }
    : { ...query, only: show };
}

export function TaskFilters(): ReactNode {
  const { t } = useTranslation('tasks');
  const isPhone = useIsPhone();
  const [filters, set] = useUrlState(filterSchema);
  const size = { flex: '1 1 130px' };
  return (
    <>
      <Select
        {...size}
        aria-label={t('filters.whose')}
        data={owners.map((value) => ({ value, label: t(`whose.${value}`) }))}
        value={filters.whose}
        onChange={(whose) =>
          set({ whose: owners.find((value) => value === whose), page: undefined })
        }
      />
      <Select
        {...size}
        aria-label={t('filters.show')}
        data={views.map((value) => ({ value, label: t(`show.${value}`) }))}
        value={filters.show}
        onChange={(show) => set({ show: views.find((value) => value === show), page: undefined })}
      />
      <FilterSelect
        label={t('filters.priority')}
        any={t('filters.anyPriority')}
        options={priorities.map((value) => ({ value, label: t(`priorities.${value}`) }))}
        value={filters.priority}
        onChange={(value) => set({ priority: value, page: undefined })}
      />
      {/* Cards have no column heads to sort by. */}
      {isPhone && (
        <Select
          {...size}
          aria-label={t('filters.sort')}
          data={sorts.map((value) => ({ value, label: t(`sorts.${value}`) }))}
          value={filters.sortBy}
          onChange={(sortBy) =>
            set({
              sortBy: sorts.find((value) => value === sortBy),
              sortOrder: undefined,
              page: undefined,
            })
          }
        />
      )}
      {(['dueDateFrom', 'dueDateTo'] as const).map((key) => (
        <DateField
          {...size}
          key={key}
          clearable
          aria-label={t(`filters.${key}`)}
          placeholder={t(`filters.${key}`)}
          value={filters[key]}
          onChange={(date) => set({ [key]: date ?? undefined, page: undefined })}
        />
      ))}
    </>
  );
}
