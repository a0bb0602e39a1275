import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { recordTypes } from '#core/record-types.ts';
import { dateSchema, idSchema } from '#core/schemas.ts';
import { api } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useRecordTypeOptions } from '#kit/record-types/use-record-type-options.ts';
import { actions, actorKinds, type AuditQuery } from '../schemas.ts';

const filterSchema = z.object({
  recordType: z.enum(recordTypes).optional().catch(undefined),
  action: z.enum(actions).optional().catch(undefined),
  actorKind: z.enum(actorKinds).optional().catch(undefined),
  employeeId: idSchema.optional().catch(undefined),
  from: dateSchema.optional().catch(undefined),
  to: dateSchema.optional().catch(undefined),
  page: z.int().optional().catch(undefined),
});

export function useAuditFilters(): Partial<AuditQuery> {
  const [{ page, ...filters }] = useUrlState(filterSchema);
  return filters;
}

export function AuditFilters(): ReactNode {
  const { t } = useTranslation('audit');
  const [filters, set] = useUrlState(filterSchema);
  const types = useRecordTypeOptions();
  const colleagues = useQuery(api.tasks.colleagues.queryOptions()).data?.data ?? [];
  return (
    <>
      <FilterSelect
        label={t('columns.who')}
        any={t('filters.anyone')}
        options={[
          ...colleagues.map(({ id, name }) => ({ value: id, label: name })),
          ...actorKinds.slice(1).map((value) => ({ value, label: t(`actors.${value}`) })),
        ]}
        value={filters.employeeId ?? filters.actorKind}
        onChange={(who) =>
          set({
            actorKind: actorKinds.find((kind) => kind === who),
            employeeId: colleagues.find(({ id }) => id === who)?.id,
            page: undefined,
          })
        }
      />
      <FilterSelect
        label={t('columns.record')}
        any={t('filters.anyRecord')}
        options={types}
        value={filters.recordType}
        onChange={(value) => set({ recordType: value, page: undefined })}
      />
      <FilterSelect
        label={t('columns.change')}
        any={t('filters.anyChange')}
        options={actions.map((value) => ({ value, label: t(`verbs.${value}`) }))}
        value={filters.action}
        onChange={(value) => set({ action: value, page: undefined })}
      />
      {(['from', 'to'] as const).map((key) => (
        <DateField
          flex="1 1 130px"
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
