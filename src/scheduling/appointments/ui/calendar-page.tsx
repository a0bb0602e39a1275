import { Box, Button, VisuallyHidden } from '@mantine/core';
import { IconIdBadge2 } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { firstWeekday } from '#core/time/format.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { LoadFailure, Skeletons } from '#kit/page/loaded.tsx';
import { usePageTitle } from '#kit/page/page.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { calendarViews, periodOf } from '../rules/calendar-period.ts';
import { AppointmentDetails } from './appointment-details.tsx';
import { BookingDialog } from './booking-dialog.tsx';
import { CalendarGrid, type ClickedSlot } from './calendar-grid.tsx';
import { CalendarToolbar } from './calendar-toolbar.tsx';
import { useCalendarData } from './use-calendar-data.ts';
import classes from './calendar.module.css';

const stateSchema = z.object({
  view: z.enum(calendarViews).catch('day'),
  date: dateSchema.optional().catch(undefined),
  employeeId: z.string().optional().catch(undefined),
  open: z.string().optional().catch(undefined),
});

export function CalendarPage(): ReactNode {
  const { t } = useTranslation('appointments');
  usePageTitle(t('calendar.title'));
  const { can, user } = useSession();
  const { language } = useFormat();
  const [location] = useCurrentLocation();
  const [{ view, open, ...chosen }, set] = useUrlState(stateSchema);
  const [slot, setSlot] = useState<ClickedSlot | null>(null);
  const today = useToday(location.timeZone);
  const date = chosen.date ?? today;
  const { staff, loaded, error, retry } = useCalendarData({
    locationId: location.id,
    ...periodOf(view, date, firstWeekday(language)),
  });

  // A week has room for one person only.
  const fallback =
    view === 'week' ? (staff.find(({ id }) => id === user.id) ?? staff[0]) : undefined;
  const only = staff.find(({ id }) => id === chosen.employeeId) ?? fallback;
  const startBooking = can('calendar.create') ? setSlot : undefined;

  function grid(): ReactNode {
    if (!loaded)
      return error ? (
        <Box p="md">
          <LoadFailure title={t('calendar.loadFailed')} error={error} onRetry={retry} />
        </Box>
      ) : (
        <Skeletons />
      );
    if (staff.length === 0) {
      const action = can('employees.edit') && (
        <Button component={Link} to="/employees">
          {t('calendar.toEmployees')}
        </Button>
      );
      return (
        <EmptyState
          icon={IconIdBadge2}
          title={t('calendar.nobodyTitle')}
          text={t('calendar.nobodyText')}
          action={action}
        />
      );
    }
    return (
      <CalendarGrid
        view={view}
        date={date}
        timeZone={location.timeZone}
        columns={only ? [only] : staff}
        workingDays={loaded.workingDays}
        cards={loaded.cards.filter(({ item }) => !only || item.employeeId === only.id)}
        onOpen={(id) => set({ open: id })}
        onSlot={(clicked) => startBooking?.(clicked)}
        onDay={(day) => set({ view: 'day', date: day })}
      />
    );
  }

  return (
    <div className={classes.page}>
      <VisuallyHidden component="h1">{t('calendar.title')}</VisuallyHidden>
      <CalendarToolbar
        view={view}
        date={date}
        employeeId={only?.id}
        staff={staff}
        onChange={set}
        onNew={startBooking && (() => startBooking({ date, employeeId: only?.id }))}
      />
      {grid()}
      <Suspense>
        {slot && (
          <BookingDialog
            location={location}
            slot={slot}
            onClose={() => setSlot(null)}
            onSaved={({ start }) => set({ date: start.slice(0, 10) }, { replace: true })}
          />
        )}
        {open && (
          <AppointmentDetails key={open} id={open} onClose={() => set({ open: undefined })} />
        )}
      </Suspense>
    </div>
  );
}
