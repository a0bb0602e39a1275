import type { Calendar } from '@event-calendar/core';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import { firstWeekday } from '#core/time/format.ts';
import { client } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { EventCalendar } from '#kit/calendar/event-calendar.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { toastFailure, toastSaved } from '#kit/page/toasts.ts';
import { useNow } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { WorkingDay } from '#scheduling/availability/schemas.ts';
import { type CalendarView, periodOf } from '../rules/calendar-period.ts';
import { changesFromDrag, type Drag } from '../rules/drag.ts';
import { cardContent, columnHead, monthCardContent, plainContent } from './card-content.ts';
import {
  type Card,
  cardEvent,
  type Column,
  monthEvents,
  morePrefix,
  shadeEvents,
  visibleHours,
} from './grid-events.ts';

export type ClickedSlot = { date: string; time?: string; employeeId?: string };

type Props = {
  view: CalendarView;
  date: string;
  timeZone: string;
  columns: Column[];
  cards: Card[];
  workingDays: WorkingDay[];
  onOpen: (appointmentId: string) => void;
  onSlot: (slot: ClickedSlot) => void;
  onDay: (date: string) => void;
};

const libraryViews = { day: 'resourceTimeGridDay', week: 'timeGridWeek', month: 'dayGridMonth' };

export function CalendarGrid({
  view,
  date,
  timeZone,
  columns,
  cards,
  workingDays,
  onOpen,
  onSlot,
  onDay,
}: Props): ReactNode {
  const { t } = useTranslation('appointments');
  const format = useFormat();
  const isEditable = useSession().can('calendar.edit');
  const firstDay = firstWeekday(format.language);
  const events = useMemo(
    () =>
      view === 'month'
        ? monthEvents(cards, isEditable)
        : [
            ...shadeEvents(columns, periodOf(view, date, firstDay), workingDays),
            ...cards.map((card) => cardEvent(card, isEditable)),
          ],
    [view, date, firstDay, columns, cards, workingDays, isEditable],
  );
  const cardOf = (event: Calendar.Event): Card | undefined =>
    cards.find(({ item }) => item.id === event.id);

  /** The card has already moved. It goes back, with the reason, if the server refuses. */
  async function saveDrag(
    { event, revert }: { event: Calendar.Event; revert: () => void },
    drag: Omit<Drag, 'itemId'>,
  ): Promise<void> {
    const card = cardOf(event);
    if (!card) return revert();
    try {
      await client.appointments.update(
        changesFromDrag(card.appointment, { ...drag, itemId: card.item.id }, timeZone),
      );
      toastSaved(t(drag.grownMinutes === 0 ? 'calendar.moved' : 'calendar.resized'));
    } catch (error) {
      revert();
      toastFailure(error);
    }
    await refreshShown();
  }

  function contentOf({ event }: Calendar.EventContentInfo): HTMLElement {
    const card = cardOf(event);
    const { rest } = event.extendedProps;
    if (!card)
      return plainContent(typeof rest === 'number' ? t('calendar.more', { number: rest }) : '');
    return view === 'month'
      ? monthCardContent(card, format)
      : cardContent(
          card,
          {
            day: format.wall(card.item.start, 'day'),
            times: format.wallRange(wallOf(event.start), wallOf(event.end), 'time'),
          },
          t,
        );
  }

  const now = useNow(timeZone);
  const hours = visibleHours(cards, workingDays);
  const period = periodOf(view, date, firstDay);
  const showsNow = period.from <= now.slice(0, 10) && now.slice(0, 10) <= period.to;
  const layout = {
    view: libraryViews[view],
    date,
    locale: format.language,
    resources: columns.map(({ id, name }) => ({ id, title: name })),
    slotMinTime: wallTimeOf(hours.start),
    slotMaxTime: wallTimeOf(hours.end),
    // The library knows no named zones. It needs the offset only for the now-line.
    timeZone: now.slice(19),
  };

  return (
    <EventCalendar
      key={JSON.stringify([layout, columns])}
      events={events}
      options={{
        ...layout,
        firstDay: firstDay === 7 ? 0 : 1,
        allDaySlot: false,
        nowIndicator: true,
        slotEventOverlap: true,
        slotDuration: '00:15',
        slotLabelInterval: '01:00',
        slotHeight: 24,
        columnWidth:
          view === 'day'
            ? 'minmax(150px, 1fr)'
            : view === 'week'
              ? 'minmax(110px, 1fr)'
              : undefined,
        scrollTime: wallTimeOf(
          Math.max(hours.start, showsNow ? minuteOfDay(now.slice(11)) - 90 : hours.start + 30),
        ),
        dayHeaderFormat:
          view === 'month' ? { weekday: 'short' } : { weekday: 'short', day: 'numeric' },
        resourceLabelContent: ({ resource }) => ({
          domNodes: columns.filter(({ id }) => id === resource.id).map(columnHead),
        }),
      }}
      eventContent={(info) => ({ domNodes: [contentOf(info)] })}
      eventClick={({ event }) => {
        const card = cardOf(event);
        if (card) onOpen(card.appointment.id);
        else if (String(event.id).startsWith(morePrefix))
          onDay(String(event.id).slice(morePrefix.length));
      }}
      dateClick={({ dateStr, resource }) => {
        if (view === 'month') onDay(dateStr.slice(0, 10));
        else
          onSlot({
            date: dateStr.slice(0, 10),
            time: dateStr.slice(11, 16),
            employeeId: resource ? String(resource.id) : columns[0]?.id,
          });
      }}
      eventDrop={(info) =>
        void saveDrag(info, {
          movedMinutes: minutesIn(info.delta),
          grownMinutes: 0,
          employeeId: info.newResource ? String(info.newResource.id) : undefined,
        })
      }
      eventResize={(info) =>
        void saveDrag(info, { movedMinutes: 0, grownMinutes: minutesIn(info.endDelta) })
      }
    />
  );
}

/** Deltas are exact, where the library's dates pass through the browser's own zone. */
function minutesIn({ days, seconds }: Calendar.Duration): number {
  return days * minutesPerDay + Math.round(seconds / 60);
}

function wallOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString();
}
