import { Button, NavLink, SimpleGrid, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { idSchema } from '#core/schemas.ts';
import { api } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { ReportTable } from '#kit/report/report-table.tsx';
import { StatCard, StatCards } from '#kit/report/stat-card.tsx';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { countOf } from '../rules/totals.ts';
import { ActivitySheet } from './activity-sheet.tsx';
import { AssigneeFilter, optional, useCrmFilters } from './filters.tsx';
import { activityIcons, Due, LeadBadge } from './parts.tsx';
import { useTotals } from './use-totals.ts';

const filterSchema = z.object({ assigneeId: optional(idSchema) });

type Whose = z.infer<typeof filterSchema>;

export function DashboardPage(): ReactNode {
  const { t } = useTranslation('crm');
  const totals = useTotals();
  const { count, percent } = useNumbers();
  const navigate = useNavigate();
  const filters = useCrmFilters(filterSchema);
  const whose = filters.values;
  const options = { input: whose, placeholderData: keepPreviousData };
  const dashboard = useQuery(api.crm.dashboard.queryOptions(options));
  const pipeline = useQuery(api.opportunities.pipeline.queryOptions(options));
  const opens = (list: string, search: object) => (): void =>
    void navigate({ to: `/crm/${list}`, search: { ...whose, ...search } });

  return (
    <Page
      title={t('dashboard.title')}
      actions={<AssigneeFilter filters={filters} withNobody={false} />}
    >
      <Loaded query={dashboard}>
        {({ leads, activities, wonThisMonth, monthStart }) => (
          <Loaded query={pipeline}>
            {({ open, stages: columns }) => (
              <>
                <StatCards>
                  <StatCard
                    label={t('dashboard.activeLeads')}
                    value={count(leads.active)}
                    definition={t('dashboard.activeHint')}
                    detail={t('dashboard.averageScore', { score: count(leads.averageScore) })}
                    onOpen={opens('leads', { only: 'active' })}
                  />
                  <StatCard
                    label={t('pipeline.open')}
                    value={totals(open)}
                    detail={t('dashboard.weighted', { amount: totals(open, 'weightedValue') })}
                    onOpen={opens('opportunities', {})}
                  />
                  <StatCard
                    label={t('dashboard.wonThisMonth')}
                    value={totals(wonThisMonth)}
                    detail={t('pipeline.count', { count: countOf(wonThisMonth) })}
                    onOpen={opens('opportunities', {
                      view: 'list',
                      stage: 'closed_won',
                      closedDateFrom: monthStart,
                    })}
                  />
                  <StatCard
                    label={t('dashboard.openActivities')}
                    value={count(activities.open)}
                    detail={t('dashboard.due', {
                      today: activities.dueToday,
                      overdue: activities.overdue,
                    })}
                    onOpen={opens('activities', { only: 'open' })}
                  />
                </StatCards>
                <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
                  <NextActivities whose={whose} />
                  <OverdueLeads whose={whose} />
                  <Panel title={t('opportunities.views.pipeline')}>
                    <ReportTable
                      lines={columns.map((column) => ({
                        key: column.stage,
                        label: t(`stages.${column.stage}`),
                        size: column.count,
                        cells: [count(column.count), totals(column.totals)],
                        onOpen: opens('opportunities', { view: 'list', stage: column.stage }),
                      }))}
                    />
                  </Panel>
                  <Panel title={t('dashboard.byStatus')}>
                    <ReportTable
                      lines={leads.byStatus.map(({ status, count: size }) => ({
                        key: status,
                        label: t(`leadStatuses.${status}`),
                        size,
                        cells: [count(size)],
                        onOpen: opens('leads', { status }),
                      }))}
                    />
                    {leads.total > 0 && (
                      <Text size="sm" c="dimmed">
                        {t('dashboard.conversion', { rate: percent(leads.conversionRate) })}
                      </Text>
                    )}
                  </Panel>
                </SimpleGrid>
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function NextActivities({ whose }: { whose: Whose }): ReactNode {
  const { t } = useTranslation('crm');
  const [opened, open] = useState<string | null>(null);
  const search = { ...whose, only: 'open' } as const;
  const query = useQuery(
    api.activities.list.queryOptions({ input: { ...search, rowsPerPage: 5 } }),
  );
  return (
    <Panel title={t('dashboard.next')} action={<ShowAll to="/crm/activities" search={search} />}>
      <Loaded query={query}>
        {({ data }) => (
          <div>
            {data.length === 0 && (
              <Text size="sm" c="dimmed">
                {t('dashboard.nothingDue')}
              </Text>
            )}
            {data.map(({ id, subject, type, entityName, dueDate, isOverdue }) => {
              const Picture = activityIcons[type];
              return (
                <NavLink
                  key={id}
                  component="button"
                  bdrs="md"
                  label={subject}
                  leftSection={<Picture size={18} />}
                  onClick={() => open(id)}
                  description={
                    <>
                      {entityName && `${entityName} · `}
                      <Due date={dueDate} isOverdue={isOverdue} />
                    </>
                  }
                />
              );
            })}
          </div>
        )}
      </Loaded>
      {opened && <ActivitySheet id={opened} onClose={() => open(null)} />}
    </Panel>
  );
}

function OverdueLeads({ whose }: { whose: Whose }): ReactNode {
  const { t } = useTranslation('crm');
  const search = {
    ...whose,
    only: 'overdue',
    sortBy: 'nextFollowUpDate',
    sortOrder: 'asc',
  } as const;
  const query = useQuery(api.leads.list.queryOptions({ input: { ...search, rowsPerPage: 5 } }));
  return (
    <Panel title={t('dashboard.followUps')} action={<ShowAll to="/crm/leads" search={search} />}>
      <Loaded query={query}>
        {({ data }) => (
          <div>
            {data.length === 0 && (
              <Text size="sm" c="dimmed">
                {t('dashboard.nothingDue')}
              </Text>
            )}
            {data.map(({ id, name, status, nextFollowUpDate }) => (
              <NavLink
                key={id}
                bdrs="md"
                label={name}
                description={<Due date={nextFollowUpDate} isOverdue />}
                rightSection={<LeadBadge status={status} />}
                renderRoot={(props) => <Link to="/crm/leads" search={{ open: id }} {...props} />}
              />
            ))}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}

function ShowAll({ to, search }: { to: string; search: object }): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <Button
      variant="subtle"
      size="xs"
      renderRoot={(props) => <Link to={to} search={search} {...props} />}
    >
      {t('showAll')}
    </Button>
  );
}
