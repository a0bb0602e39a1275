import { Select, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { unique } from '#core/collections.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { type ReportLine, ReportTable } from '#kit/report/report-table.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { countOf } from '../rules/totals.ts';
import type { OpportunityFilter, Total } from '../schemas/opportunities.ts';
import { useTotals } from './use-totals.ts';

const stateSchema = z.object({ months: z.int().min(1).max(24).catch(3) });

export function ForecastPanel({ filter }: { filter: Partial<OpportunityFilter> }): ReactNode {
  const { t } = useTranslation('crm');
  const format = useFormat();
  const totals = useTotals();
  const { defaultCurrency } = useSession().company;
  const [{ months }, set] = useUrlState(stateSchema);
  const query = useQuery(
    api.opportunities.forecast.queryOptions({
      input: { ...filter, months },
      placeholderData: keepPreviousData,
    }),
  );
  const line = (label: string, sums: Total[]): ReportLine => ({
    key: label,
    label,
    size: sums.find(({ currency }) => currency === defaultCurrency)?.weightedValue ?? 0,
    cells: [totals(sums, 'weightedValue'), totals(sums), String(countOf(sums))],
  });
  return (
    <Panel
      title={t('opportunities.views.forecast')}
      action={
        <Select
          aria-label={t('forecast.months')}
          w={130}
          value={String(months)}
          onChange={(value) => set({ months: Number(value) })}
          data={unique([1, 3, 6, 12, months]).map((count) => ({
            value: String(count),
            label: t('forecast.ahead', { count }),
          }))}
        />
      }
    >
      <Text size="sm" c="dimmed">
        {t('forecast.hint')}
      </Text>
      <Loaded query={query}>
        {(forecast) => {
          const apart = (name: 'overdue' | 'later' | 'undated'): ReportLine[] =>
            forecast[name].length > 0 ? [line(t(`forecast.${name}`), forecast[name])] : [];
          return (
            <ReportTable
              columns={[
                t('forecast.month'),
                t('fields.weightedValue'),
                t('fields.value'),
                t('opportunities.title'),
              ]}
              lines={[
                ...apart('overdue'),
                ...forecast.months.map((each) =>
                  line(format.wall(each.month, 'month'), each.totals),
                ),
                ...apart('later'),
                ...apart('undated'),
              ]}
            />
          );
        }}
      </Loaded>
    </Panel>
  );
}
