import { SimpleGrid, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { wallTimeOf } from '#core/time/dates.ts';
import { firstWeekday } from '#core/time/format.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { ReportTable } from '#kit/report/report-table.tsx';
import { StatCard } from '#kit/report/stat-card.tsx';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { occupancyFigures } from '../rules/figures.ts';
import { figuresOf, type Occupancy } from '../schemas.ts';
import { FigureCards } from './figure-cards.tsx';
import { FigureSection, TablePanel } from './figure-section.tsx';
import type { View } from './view.ts';
import classes from './analytics.module.css';

export function OccupancySection({ view }: { view: View }): ReactNode {
  const { t } = useTranslation('analytics');
  const { language } = useFormat();
  const { percent } = useNumbers();
  const query = useQuery(
    api.analytics.occupancy.queryOptions({ input: view.query, placeholderData: keepPreviousData }),
  );
  const hours = (minutes: number): string =>
    (minutes / 60).toLocaleString(language, {
      style: 'unit',
      unit: 'hour',
      maximumFractionDigits: 1,
    });
  return (
    <FigureSection view={view} name="occupancy" query={query}>
      {(occupancy) => (
        <>
          <FigureCards
            view={view}
            names={figuresOf.occupancy}
            sums={occupancy}
            figures={occupancyFigures}
          >
            {(['booked', 'available'] as const).map((kind) => (
              <StatCard
                key={kind}
                label={t(`columns.${kind}`)}
                value={hours(occupancy.current[`${kind}Minutes`])}
                detail={t('before', { value: hours(occupancy.previous[`${kind}Minutes`]) })}
                onOpen={view.opener({ figure: 'occupancy' })}
              />
            ))}
          </FigureCards>
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
            <TablePanel view={view} table="heatMap">
              <HeatMap cells={occupancy.heatMap} />
            </TablePanel>
            <TablePanel view={view} table="staffTime">
              <ReportTable
                fullSize={100}
                columns={[
                  t('columns.name'),
                  t('figures.occupancy'),
                  t('previous'),
                  t('columns.booked'),
                  t('columns.available'),
                ]}
                lines={occupancy.employees.map(
                  ({ id, name, rate, previousRate, bookedMinutes, availableMinutes }) => ({
                    key: id,
                    label: name,
                    size: rate ?? 0,
                    cells: [
                      percent(rate),
                      percent(previousRate),
                      hours(bookedMinutes),
                      hours(availableMinutes),
                    ],
                    onOpen: view.opener({ figure: 'occupancy', employeeId: id, name }),
                  }),
                )}
              />
            </TablePanel>
          </SimpleGrid>
        </>
      )}
    </FigureSection>
  );
}

/** Hours run down, as in the calendar, so that a whole week fits a phone. */
function HeatMap({ cells }: { cells: Occupancy['heatMap'] }): ReactNode {
  const { t } = useTranslation(['analytics', 'report']);
  const format = useFormat();
  const { percent } = useNumbers();
  const weekdays =
    firstWeekday(format.language) === 7 ? [7, 1, 2, 3, 4, 5, 6] : [1, 2, 3, 4, 5, 6, 7];
  const hours = unique(cells.map(({ hour }) => hour)).toSorted((first, second) => first - second);
  const busiest = Math.max(1, ...cells.map(({ rate }) => rate ?? 0));
  if (cells.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('report:nothing')}
      </Text>
    );
  return (
    <table className={`numeric ${classes.heatMap}`}>
      <thead>
        <tr>
          <th scope="col">{t('columns.hour')}</th>
          {/* 2024 began on a Monday. */}
          {weekdays.map((weekday) => (
            <th key={weekday} scope="col">
              {format.wall(`2024-01-0${weekday}`, 'shortWeekday')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {hours.map((hour) => (
          <tr key={hour}>
            <th scope="row">{format.wall(`2024-01-01T${wallTimeOf(hour * 60)}`, 'time')}</th>
            {weekdays.map((weekday) => {
              const rate =
                cells.find((cell) => cell.hour === hour && cell.weekday === weekday)?.rate ?? null;
              const tint = `color-mix(in srgb, var(--daybook-heat) ${((rate ?? 0) / busiest) * 100}%, var(--daybook-hover))`;
              return rate === null ? (
                <td key={weekday}>–</td>
              ) : (
                <td key={weekday} style={{ background: tint }}>
                  {percent(Math.round(rate))}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
