import { Group, Select } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { unique } from '#core/collections.ts';
import { currencySchema, idSchema } from '#core/schemas.ts';
import type { DatePeriod } from '#core/time/periods.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { Page } from '#kit/page/page.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { PeriodPicker, usePeriod } from '#kit/report/period.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { customerFigures, rightsToRows, visitFigures } from '../rules/figures.ts';
import { periodBefore } from '../rules/periods.ts';
import { figuresOf } from '../schemas.ts';
import { FigureCards } from './figure-cards.tsx';
import { FigureSection } from './figure-section.tsx';
import { OccupancySection } from './occupancy-section.tsx';
import { RevenueSection } from './revenue-section.tsx';
import { RowsSheet } from './rows-sheet.tsx';
import type { Opened, View } from './view.ts';

const stateSchema = z.object({
  locationId: idSchema.optional().catch(undefined),
  currency: currencySchema.optional().catch(undefined),
  lapseDays: z.int().min(1).max(730).catch(90),
});

export function AnalyticsPage(): ReactNode {
  const { t } = useTranslation('analytics');
  const { can, company } = useSession();
  const format = useFormat();
  const locations = useLocations();
  const [here] = useCurrentLocation();
  const [{ locationId, currency = company.defaultCurrency, lapseDays }, set] =
    useUrlState(stateSchema);
  const period = usePeriod(
    useToday((locations.find(({ id }) => id === locationId) ?? here).timeZone),
    'last30',
  );
  const [opened, open] = useState<Opened | null>(null);
  const view: View = {
    query: { ...period.dates, locationId, currency, lapseDays },
    opener: (rows) =>
      rightsToRows(rows.figure).every((right) => can(right)) ? () => open(rows) : undefined,
  };
  const words = ({ from, to }: DatePeriod): string => format.wallRange(from, to, 'date');

  return (
    <Page
      title={t('title')}
      description={t('compared', {
        period: words(period.dates),
        previous: words(periodBefore(period.dates)),
      })}
    >
      <Group gap="sm">
        <PeriodPicker {...period} />
        {locations.length > 1 && (
          <FilterSelect
            label={t('location')}
            any={t('allLocations')}
            options={locations.map(({ id, name }) => ({ value: id, label: name }))}
            value={locationId}
            onChange={(id) => set({ locationId: id })}
          />
        )}
        {company.currencies.length > 1 && can('finance.revenue') && (
          <Select
            aria-label={t('currency')}
            w={100}
            value={currency}
            onChange={(value) => set({ currency: value ?? undefined })}
            data={company.currencies.map((value) => ({ value, label: value.toUpperCase() }))}
          />
        )}
      </Group>
      {can('finance.revenue') && <RevenueSection view={view} />}
      {can('analytics.open') && (
        <>
          <VisitsSection view={view} />
          <CustomersSection view={view} onLapseDays={(days) => set({ lapseDays: days })} />
          <OccupancySection view={view} />
        </>
      )}
      {opened && <RowsSheet opened={opened} query={view.query} onClose={() => open(null)} />}
    </Page>
  );
}

function VisitsSection({ view }: { view: View }): ReactNode {
  const query = useQuery(
    api.analytics.visits.queryOptions({ input: view.query, placeholderData: keepPreviousData }),
  );
  return (
    <FigureSection view={view} name="visits" query={query}>
      {(sums) => (
        <FigureCards view={view} names={figuresOf.visits} sums={sums} figures={visitFigures} />
      )}
    </FigureSection>
  );
}

function CustomersSection({
  view,
  onLapseDays,
}: {
  view: View;
  onLapseDays: (days: number) => void;
}): ReactNode {
  const { t } = useTranslation('analytics');
  const query = useQuery(
    api.analytics.customers.queryOptions({ input: view.query, placeholderData: keepPreviousData }),
  );
  const { lapseDays } = view.query;
  return (
    <FigureSection
      view={view}
      name="customers"
      query={query}
      control={
        <Select
          aria-label={t('lapseAfter')}
          size="xs"
          w={{ base: '100%', sm: 240 }}
          value={String(lapseDays)}
          onChange={(days) => onLapseDays(Number(days))}
          data={unique([30, 60, 90, 180, 365, lapseDays]).map((days) => ({
            value: String(days),
            label: t('lapseDays', { count: days }),
          }))}
        />
      }
    >
      {(sums) => (
        <FigureCards
          view={view}
          names={figuresOf.customers}
          sums={sums}
          figures={customerFigures}
        />
      )}
    </FigureSection>
  );
}
