import { Group, SimpleGrid, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { PeriodPicker, usePeriod } from '#kit/report/period.tsx';
import { ReportTable } from '#kit/report/report-table.tsx';
import { StatCard, StatCards } from '#kit/report/stat-card.tsx';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import type { ReportQuery, Reports, Results } from '../schemas/reports.ts';
import { useTotals } from './use-totals.ts';

export function ReportsPage(): ReactNode {
  const { t } = useTranslation('crm');
  const period = usePeriod(useToday(useCurrentLocation()[0].timeZone), 'last90');
  const query = useQuery(
    api.crm.reports.queryOptions({ input: period.dates, placeholderData: keepPreviousData }),
  );
  return (
    <Page title={t('reports.title')} description={t('reports.hint')}>
      <Group gap="sm">
        <PeriodPicker {...period} />
      </Group>
      <Loaded query={query}>
        {(reports) => <ReportPanels reports={reports} dates={period.dates} />}
      </Loaded>
    </Page>
  );
}

function ReportPanels({ reports, dates }: { reports: Reports; dates: ReportQuery }): ReactNode {
  const { t } = useTranslation('crm');
  const format = useFormat();
  const totals = useTotals();
  const { count, percent } = useNumbers();
  const navigate = useNavigate();
  const { can } = useSession();
  const { overall } = reports;
  const won = {
    view: 'list',
    stage: 'closed_won',
    closedDateFrom: dates.from,
    closedDateTo: dates.to,
  };
  const resultColumns = [
    t('leads.title'),
    t('reports.conversionRate'),
    t('stages.closed_won'),
    t('stages.closed_lost'),
    t('pipeline.winRate'),
    t('reports.wonValue'),
  ];
  const resultCells = (row: Results): string[] => [
    count(row.leads),
    percent(row.conversionRate),
    count(row.won),
    count(row.lost),
    percent(row.winRate),
    totals(row.wonTotals),
  ];
  return (
    <>
      <StatCards>
        <StatCard label={t('leads.title')} value={count(overall.leads)} />
        <StatCard
          label={t('reports.conversionRate')}
          value={percent(overall.conversionRate)}
          definition={t('reports.conversionHint')}
        />
        <StatCard
          label={t('pipeline.winRate')}
          value={percent(overall.winRate)}
          definition={t('pipeline.winRateHint')}
          detail={t('pipeline.closings', { won: overall.won, lost: overall.lost })}
        />
        <StatCard
          label={t('reports.wonValue')}
          value={totals(overall.wonTotals)}
          onOpen={
            can('crm.view')
              ? () => void navigate({ to: '/crm/opportunities', search: won })
              : undefined
          }
        />
      </StatCards>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <Panel title={t('reports.funnel')}>
          <ReportTable
            lines={reports.funnel.map(({ step, count: size, rate }) => ({
              key: step,
              label: t(`reports.steps.${step}`),
              size,
              cells: [count(size), percent(rate)],
            }))}
          />
          <Text size="sm" c="dimmed">
            {t('reports.funnelHint')}
          </Text>
        </Panel>
        <Panel title={t('reports.byMonth')}>
          <ReportTable
            fullSize={100}
            columns={[
              t('forecast.month'),
              t('pipeline.winRate'),
              t('stages.closed_won'),
              t('stages.closed_lost'),
              t('reports.wonValue'),
            ]}
            lines={reports.months.map((row) => ({
              key: row.month,
              label: format.wall(row.month, 'month'),
              size: row.winRate ?? 0,
              cells: [percent(row.winRate), count(row.won), count(row.lost), totals(row.wonTotals)],
            }))}
          />
        </Panel>
      </SimpleGrid>
      <Panel title={t('reports.bySource')}>
        <ReportTable
          columns={[t('fields.source'), ...resultColumns]}
          lines={reports.sources.map((row) => ({
            key: row.source,
            label: t(`sources.${row.source}`),
            size: row.leads,
            cells: resultCells(row),
          }))}
        />
      </Panel>
      <Panel title={t('reports.byEmployee')}>
        <ReportTable
          columns={[t('reports.employee'), ...resultColumns, t('reports.completedActivities')]}
          lines={reports.employees.map((row) => ({
            key: row.employeeId ?? '',
            label: row.name ?? t('nobody'),
            size: row.leads,
            cells: [...resultCells(row), count(row.completedActivities)],
          }))}
        />
      </Panel>
      <Panel title={t('reports.lostReasons')}>
        <ReportTable
          lines={reports.lostReasons.map(({ reason, count: size }) => ({
            key: reason ?? '',
            label: reason ?? t('reports.noReason'),
            size,
            cells: [count(size)],
          }))}
        />
      </Panel>
    </>
  );
}
