import { Box, Button, Menu, VisuallyHidden } from '@mantine/core';
import { IconArmchair, IconCheck, IconIdBadge2 } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { firstWeekday } from '#core/time/format.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded, LoadFailure, Skeletons } from '#kit/page/loaded.tsx';
import { usePageTitle } from '#kit/page/page.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { AppointmentDetails } from '#scheduling/appointments/ui/appointment-details.tsx';
import type { ClickedSlot } from '#scheduling/availability/ui/slot.ts';
import { BlockDialog } from '#scheduling/blocks/ui/block-dialog.tsx';
import { OccurrenceDetails } from '#scheduling/events/ui/occurrence-details.tsx';
import { calendarViews, periodOf } from '../rules/calendar-period.ts';
import { CalendarGrid } from './calendar-grid.tsx';
import { CalendarToolbar, everyone } from './calendar-toolbar.tsx';
import { DaySheet } from './day-sheet.tsx';
import { NewEntryDialog } from './new-entry-dialog.tsx';
import { SickDayDialog } from './sick-day-dialog.tsx';
import { useCalendarData } from './use-calendar-data.ts';
import classes from './calendar.module.css';

const optionalText = z.string().optional().catch(undefined);
const stateSchema = z.object({
  view: z.enum(calendarViews).catch('day'),
  date: dateSchema.optional().catch(undefined),
  employeeId: optionalText,
  cancelled: z.boolean().optional().catch(undefined),
  open: optionalText,
  block: optionalText,
  occurrence: optionalText,
});

export function CalendarPage(): ReactNode {
  const { t } = useTranslation('calendar');
  usePageTitle(t('title'));
  const { can, user } = useSession();
  const { language } = useFormat();
  const isPhone = useIsPhone();
  const [location] = useCurrentLocation();
  const locations = useLocations();
  const [{ view, open, cancelled = false, ...chosen }, set] = useUrlState(stateSchema);
  const [slot, setSlot] = useState<ClickedSlot | null>(null);
  const [isRearranging, setRearranging] = useState(false);
  const today = useToday(location.timeZone);
  const date = chosen.date ?? today;
  const { staff, loaded, error, retry } = useCalendarData(
    { locationId: location.id, ...periodOf(view, date, firstWeekday(language)) },
    location.timeZone,
    cancelled,
  );
  const resourceQuery = useQuery(
    api.resources.lookup.queryOptions({ enabled: view === 'resources' }),
  );
  const resources = resourceQuery.data?.data;
  const blockState = { openId: chosen.block, open: (block?: string) => set({ block }) };
  const openedBlock = useQuery(api.blocks.get.queryOptions(openedOptions(blockState)));

  // A week and a phone have room for one person, and show everyone only on request.
  const showsOne =
    (view === 'week' || (isPhone && view === 'day')) && chosen.employeeId !== everyone;
  const only =
    staff.find(({ id }) => id === chosen.employeeId) ??
    (showsOne ? (staff.find(({ id }) => id === user.id) ?? staff[0]) : undefined);
  const people = only ? [only] : staff;
  const startBooking = can('calendar.create') ? setSlot : undefined;
  const showDay = ({ start }: { start: string }): void =>
    set({ date: start.slice(0, 10), open: undefined }, { replace: true });

  function grid(): ReactNode {
    if (!loaded)
      return error ? (
        <Box p="md">
          <LoadFailure title={t('loadFailed')} error={error} onRetry={retry} />
        </Box>
      ) : (
        <Skeletons />
      );
    if (view === 'resources' && !resources)
      return <Loaded query={resourceQuery}>{() => null}</Loaded>;
    if (staff.length === 0) {
      const action = can('employees.edit') && (
        <Button component={Link} to="/employees">
          {t('toEmployees')}
        </Button>
      );
      return (
        <EmptyState
          icon={IconIdBadge2}
          title={t('nobodyTitle')}
          text={t('nobodyText')}
          action={action}
        />
      );
    }
    const resourcesHere = (resources ?? [])
      .filter(({ inUse }) => inUse.some(({ locationId }) => locationId === location.id))
      .map(({ id, name }) => ({ id, name, color: '#8a857d' }));
    if (view === 'resources' && resourcesHere.length === 0)
      return (
        <EmptyState icon={IconArmchair} title={t('noResourcesTitle')} text={t('noResourcesText')} />
      );
    return (
      <CalendarGrid
        view={view}
        date={date}
        timeZone={location.timeZone}
        columns={view === 'resources' ? resourcesHere : people}
        staff={staff}
        entries={loaded.entries.filter(({ employeeId }) => !only || employeeId === only.id)}
        workingDays={loaded.workingDays}
        mayMove={can('calendar.edit')}
        onOpen={set}
        onSlot={(clicked) => startBooking?.(clicked)}
        onDay={(day) => set({ view: 'day', date: day })}
      />
    );
  }

  return (
    <div className={classes.page}>
      <VisuallyHidden component="h1">{t('title')}</VisuallyHidden>
      <CalendarToolbar
        view={view}
        date={date}
        employeeId={only?.id}
        staff={staff}
        onChange={set}
        onNew={startBooking && (() => startBooking({ date, employeeId: only?.id }))}
      >
        <Menu.Item
          rightSection={view === 'resources' && <IconCheck size={16} />}
          onClick={() => set({ view: view === 'resources' ? 'day' : 'resources' })}
        >
          {t('views.resources')}
        </Menu.Item>
        <Menu.Item
          rightSection={cancelled && <IconCheck size={16} />}
          onClick={() => set({ cancelled: cancelled ? undefined : true })}
        >
          {t('menu.cancelled')}
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item onClick={() => window.print()}>{t('menu.print')}</Menu.Item>
        {can('calendar.edit') && (
          <Menu.Item onClick={() => setRearranging(true)}>{t('menu.sick')}</Menu.Item>
        )}
      </CalendarToolbar>
      {grid()}
      {loaded && (
        <DaySheet heading={location.name} date={date} staff={people} entries={loaded.entries} />
      )}
      <Suspense>
        {slot && (
          <NewEntryDialog
            location={location}
            slot={slot}
            onClose={() => setSlot(null)}
            onSaved={showDay}
          />
        )}
        {open && (
          <AppointmentDetails
            key={open}
            id={open}
            onClose={() => set({ open: undefined })}
            onBooked={showDay}
          />
        )}
        {chosen.occurrence && (
          <OccurrenceDetails
            key={chosen.occurrence}
            id={chosen.occurrence}
            onClose={() => set({ occurrence: undefined })}
          />
        )}
        <OpenedRecord state={blockState} query={openedBlock}>
          {(block) =>
            block && (
              <BlockDialog
                key={block.id}
                // Its times are those of its own location, which may be in another zone.
                location={locations.find(({ id }) => id === block.locationId) ?? location}
                block={block}
                onClose={() => blockState.open(undefined)}
              />
            )
          }
        </OpenedRecord>
        {isRearranging && (
          <SickDayDialog
            location={location}
            date={date}
            employeeId={only?.id ?? (staff.length === 1 ? staff[0]?.id : undefined)}
            onClose={() => setRearranging(false)}
          />
        )}
      </Suspense>
    </div>
  );
}
