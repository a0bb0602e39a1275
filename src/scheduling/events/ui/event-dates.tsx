import { Button, Group, NavLink, SegmentedControl, Text } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { creators } from '../rules/rights.ts';
import type { Event } from '../schemas.ts';
import { describeSeats } from './describe-seats.ts';
import { OccurrenceDetails } from './occurrence-details.tsx';
import { ScheduleDialog } from './schedule-dialog.tsx';

const rowsPerPage = 10;

/** An event's dates at every location. Each opens its participants. */
export function EventDates({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('events');
  const { can } = useSession();
  const format = useFormat();
  const locations = useLocations();
  const [current] = useCurrentLocation();
  const offered = locations.filter(({ id }) => event.locationIds.includes(id));
  const location = offered.find(({ id }) => id === current.id) ?? offered[0];
  const today = useToday(current.timeZone);
  const [{ period, page }, setView] = useState<{ period: 'upcoming' | 'past'; page: number }>({
    period: 'upcoming',
    page: 1,
  });
  const [openId, setOpenId] = useState<string | null>(null);
  const [isScheduling, setScheduling] = useState(false);
  const query = useQuery(
    api.occurrences.ofEvent.queryOptions({
      input: { id: event.id, period, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );

  return (
    <>
      <Group justify="space-between">
        <SegmentedControl
          aria-label={t('dates.period')}
          data={(['upcoming', 'past'] as const).map((value) => ({
            value,
            label: t(`dates.${value}`),
          }))}
          value={period}
          onChange={(value) => setView({ period: value === 'past' ? 'past' : 'upcoming', page: 1 })}
        />
        {can(creators) && location && event.active && (
          <Button onClick={() => setScheduling(true)}>{t('dates.schedule')}</Button>
        )}
      </Group>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            <div>
              {data.length === 0 && (
                <Text c="dimmed">{t(period === 'past' ? 'dates.none' : 'dates.noneAhead')}</Text>
              )}
              {data.map((date) => (
                <NavLink
                  key={date.id}
                  component="button"
                  label={format.wall(date.start, 'longDateTime')}
                  description={[
                    date.status === 'cancelled' ? t('dates.cancelled') : describeSeats(date),
                    date.employeeName,
                    locations.length > 1 &&
                      locations.find(({ id }) => id === date.locationId)?.name,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                  rightSection={<IconChevronRight size={16} />}
                  onClick={() => setOpenId(date.id)}
                />
              ))}
            </div>
            <PageSteps
              page={page}
              pages={Math.ceil(totalCount / rowsPerPage)}
              onChange={(next) => setView({ period, page: next })}
            />
          </>
        )}
      </Loaded>
      <Suspense>
        {openId && <OccurrenceDetails id={openId} onClose={() => setOpenId(null)} />}
        {isScheduling && location && (
          <ScheduleDialog
            location={location}
            choices={offered}
            slot={{ date: today }}
            eventId={event.id}
            onClose={() => setScheduling(false)}
          />
        )}
      </Suspense>
    </>
  );
}
