import { Group, SegmentedControl } from '@mantine/core';
import { IconTargetArrow } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { amountSchema, dateSchema } from '#core/schemas.ts';
import { api } from '#kit/api/api.ts';
import { MoneyInput } from '#kit/form/typed-inputs.tsx';
import { AddButton } from '#kit/list/list.tsx';
import { openedOptions, OpenedRecord } from '#kit/list/opened-record.tsx';
import { SearchField } from '#kit/list/search-field.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded, Skeletons } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { StatCard, StatCards } from '#kit/report/stat-card.tsx';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { isClosed, stages } from '../rules/states.ts';
import { countOf } from '../rules/totals.ts';
import type { Pipeline } from '../schemas/opportunities.ts';
import {
  AssigneeFilter,
  ChoiceFilter,
  DateFilters,
  type Filters,
  MoreFilters,
  OnlyFilter,
  optional,
  sharedFilters,
  useCrmFilters,
} from './filters.tsx';
import { ForecastPanel } from './forecast-panel.tsx';
import { OpportunityForm } from './opportunity-form.tsx';
import { OpportunityList } from './opportunity-list.tsx';
import { OpportunitySheet } from './opportunity-sheet.tsx';
import type { BookButton } from './parts.tsx';
import { useTotals } from './use-totals.ts';

const Board = lazy(async () => ({ default: (await import('./pipeline-board.tsx')).PipelineBoard }));

const views = ['pipeline', 'list', 'forecast'] as const;
const viewSchema = z.object({ view: z.enum(views).catch('pipeline') });
const filterSchema = z.object({
  ...sharedFilters,
  only: optional(z.enum(['open', 'overdue'])),
  stage: optional(z.enum(stages)),
  valueFrom: optional(amountSchema),
  valueTo: optional(amountSchema),
  dueDateFrom: optional(dateSchema),
  dueDateTo: optional(dateSchema),
  closedDateFrom: optional(dateSchema),
  closedDateTo: optional(dateSchema),
});

const cardsPerStage = 30;

export function OpportunitiesPage({ Book }: { Book: BookButton }): ReactNode {
  const { t } = useTranslation('crm');
  const { can } = useSession();
  const isPhone = useIsPhone();
  const state = useListState(
    ['createdAt', 'name', 'value', 'weightedValue', 'probability', 'stage', 'expectedCloseDate'],
    'desc',
  );
  const [{ view }] = useUrlState(viewSchema);
  const filters = useCrmFilters(filterSchema);
  const filter = { ...filters.values, searchText: state.query.searchText };
  const pipeline = useQuery(
    api.opportunities.pipeline.queryOptions({
      input: { ...filter, cardsPerStage: view === 'pipeline' ? cardsPerStage : 0 },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.opportunities.get.queryOptions(openedOptions(state)));
  const add = can('crm.create') && (
    <AddButton label={t('opportunities.add')} onClick={() => state.open('new')} />
  );
  const close = (): void => state.open(undefined);
  const empty =
    filters.isSet || filter.searchText
      ? null
      : {
          icon: IconTargetArrow,
          title: t('opportunities.emptyTitle'),
          text: t('opportunities.emptyText'),
          action: add,
        };
  // On a phone they would push the pipeline off the screen.
  const figures = (
    <Loaded query={pipeline}>{(loaded) => <PipelineFigures pipeline={loaded} />}</Loaded>
  );

  return (
    <Page title={t('opportunities.title')} actions={add}>
      {!isPhone && figures}
      <Group gap="sm">
        <SegmentedControl
          aria-label={t('opportunities.view')}
          value={view}
          data={views.map((value) => ({ value, label: t(`opportunities.views.${value}`) }))}
          onChange={(value) => filters.set({ view: value, stage: undefined })}
        />
        <SearchField
          value={filter.searchText}
          onChange={(text) => filters.set({ searchText: text || undefined })}
        />
        <OpportunityFilters filters={filters} withStage={view !== 'pipeline'} />
      </Group>
      {view === 'list' && <OpportunityList state={state} filter={filters.values} empty={empty} />}
      {view === 'forecast' && <ForecastPanel filter={filter} />}
      {view === 'pipeline' &&
        pipeline.data &&
        (empty && pipeline.data.stages.every(({ count }) => count === 0) ? (
          <div className="surface">
            <EmptyState {...empty} />
          </div>
        ) : (
          <Suspense fallback={<Skeletons />}>
            <Board
              pipeline={pipeline.data}
              onOpen={state.open}
              onMore={(stage) => filters.set({ view: 'list', stage })}
            />
          </Suspense>
        ))}
      {isPhone && figures}
      <OpenedRecord state={state} query={opened}>
        {(opportunity) =>
          opportunity ? (
            <OpportunitySheet
              key={opportunity.id}
              opportunity={opportunity}
              Book={Book}
              onClose={close}
            />
          ) : (
            <OpportunityForm onClose={close} />
          )
        }
      </OpenedRecord>
    </Page>
  );
}

function OpportunityFilters({
  filters,
  withStage,
}: {
  filters: Filters<z.infer<typeof filterSchema>>;
  withStage: boolean;
}): ReactNode {
  const { t } = useTranslation('crm');
  const { company } = useSession();
  return (
    <>
      <AssigneeFilter filters={filters} />
      <OnlyFilter filters={filters} choices={['open', 'overdue']} />
      <MoreFilters filters={filters}>
        {withStage && (
          <ChoiceFilter
            filters={filters}
            name="stage"
            label={t('fields.stage')}
            data={stages.map((value) => ({ value, label: t(`stages.${value}`) }))}
          />
        )}
        {(['valueFrom', 'valueTo'] as const).map((name) => (
          <MoneyInput
            key={name}
            label={t(`filters.${name}`)}
            currency={company.defaultCurrency}
            value={filters.values[name] ?? ''}
            onChange={(value) =>
              filters.set({ [name]: typeof value === 'number' ? value : undefined })
            }
          />
        ))}
        <DateFilters filters={filters} of="dueDate" />
        <DateFilters filters={filters} of="closedDate" />
      </MoreFilters>
    </>
  );
}

function PipelineFigures({
  pipeline: { open, winRate, stages: columns },
}: {
  pipeline: Pipeline;
}): ReactNode {
  const { t } = useTranslation('crm');
  const totals = useTotals();
  const { percent } = useNumbers();
  const [won = [], lost = []] = columns
    .filter(({ stage }) => isClosed(stage))
    .map((column) => column.totals);
  return (
    <StatCards>
      <StatCard
        label={t('pipeline.open')}
        value={totals(open)}
        detail={t('pipeline.count', { count: countOf(open) })}
      />
      <StatCard
        label={t('fields.weightedValue')}
        value={totals(open, 'weightedValue')}
        definition={t('pipeline.weightedHint')}
      />
      <StatCard
        label={t('reports.wonValue')}
        value={totals(won)}
        detail={t('pipeline.count', { count: countOf(won) })}
      />
      <StatCard
        label={t('pipeline.winRate')}
        value={percent(winRate)}
        definition={t('pipeline.winRateHint')}
        detail={t('pipeline.closings', { won: countOf(won), lost: countOf(lost) })}
      />
    </StatCards>
  );
}
