import type { Calendar } from '@event-calendar/core';
import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import { firstWeekday } from '#core/time/format.ts';
import { api } from '#kit/api/api.ts';
import { EventCalendar, type GridEvent } from '#kit/calendar/event-calendar.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { useNow } from '#kit/page/use-now.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { shiftOnWall, wallDistance } from '#scheduling/availability/rules/repeat.ts';
import type { WorkingDay } from '#scheduling/availability/schemas.ts';
import type { ClickedSlot } from '#scheduling/availability/ui/slot.ts';
import { type CalendarView, periodOf } from '../rules/calendar-period.ts';
import { afterKey } from '../rules/keyboard-move.ts';
import { cardContent, columnHead, plainContent } from './card-content.ts';
import type { Entry, Move, Opened } from './entries.ts';
import {
  cardEvent,
  type Column,
  monthEvents,
  morePrefix,
  periodEvents,
  shadeEvents,
  teamShadeEvents,
  visibleHours,
} from './grid-events.ts';
import { MoveBar } from './move-bar.tsx';
import { usePrefetch } from './use-prefetch.ts';
import { useSaveMove } from './use-save-move.tsx';
import classes from './calendar.module.css';

type Props = {
  view: CalendarView;
  date: string;
  timeZone: string;
  columns: Column[];
  /** For the cards' colours. */
  staff: Column[];
  entries: Entry[];
  workingDays: WorkingDay[];
  mayMove: boolean;
  onOpen: (opened: Opened) => void;
  onSlot: (slot: ClickedSlot) => void;
  onDay: (date: string) => void;
};

const libraryViews = {
  day: 'resourceTimeGridDay',
  resources: 'resourceTimeGridDay',
  week: 'timeGridWeek',
  month: 'dayGridMonth',
};
const columnWidths = {
  day: 'minmax(150px, 1fr)',
  resources: 'minmax(150px, 1fr)',
  week: 'minmax(110px, 1fr)',
  month: undefined,
};

export function CalendarGrid({
  view,
  date,
  timeZone,
  columns,
  staff,
  entries,
  workingDays,
  mayMove,
  onOpen,
  onSlot,
  onDay,
}: Props): ReactNode {
  const { t } = useTranslation('calendar');
  const format = useFormat();
  const saveMove = useSaveMove();
  const now = useNow(timeZone);
  const frame = useRef<HTMLDivElement>(null);
  const keyedId = useRef<string>(null);
  // A move by keyboard is only shown until Enter, so that it can pass over times that are taken.
  const [pending, setPending] = useState<{ entry: Entry; move: Move } | null>(null);
  const isEditable = mayMove && view !== 'resources';
  const isTeamWeek = view === 'week' && columns.length > 1;
  const firstDay = firstWeekday(format.language);
  const period = periodOf(view, date, firstDay);
  usePrefetch(view, date, firstDay);
  const [{ id: locationId }] = useCurrentLocation();
  const periodTimes = useQuery(
    api.availability.periodTimes.queryOptions({
      input: { locationId, ...period },
      enabled: view === 'day' || view === 'week',
    }),
  ).data?.data;

  const moving = pending && moved(pending.entry, pending.move, timeZone);
  const shown = entries.map((entry) => (entry.id === moving?.id ? moving : entry));
  const entryOf = (id: unknown): Entry | undefined => shown.find((entry) => entry.id === id);

  function toEvent(entry: Entry): GridEvent {
    const color = staff.find(({ id }) => id === entry.employeeId)?.color ?? 'gray';
    const event = cardEvent(entry, {
      color,
      isEditable,
      columnIds: view === 'resources' ? entry.resourceIds : [entry.employeeId],
    });
    return entry === moving ? { ...event, classNames: ['is-moving'] } : event;
  }

  /** The card has already moved. It goes back if the server refuses. */
  async function saveDrag(
    { event, revert }: { event: Calendar.Event; revert: () => void },
    move: Move,
  ): Promise<void> {
    const entry = entryOf(event.id);
    if (!entry || !(await saveMove(entry, move))) revert();
  }

  async function finishKeyMove(shouldSave: boolean): Promise<void> {
    if (!pending) return;
    if (shouldSave) await saveMove(pending.entry, pending.move);
    setPending(null);
    keyedId.current = pending.entry.id;
    requestAnimationFrame(refocus);
  }

  /** A card that is drawn again loses the focus, and would leave a keyboard user at the top of the page. */
  function refocus(): void {
    if (document.activeElement !== document.body) return;
    frame.current
      ?.querySelector(`[data-entry="${keyedId.current}"]`)
      ?.closest('article')
      ?.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (pending && event.key === 'Escape') return void finishKeyMove(false);
    const card =
      event.target instanceof HTMLElement && event.target.matches('.ec-event')
        ? event.target.querySelector<HTMLElement>('[data-entry]')
        : null;
    const entry = pending?.entry ?? entryOf(card?.dataset.entry);
    if (!entry?.move || !isEditable) return;
    const grid = {
      view,
      columnIds: columns.map(({ id }) => id),
      employeeId: entry.employeeId,
      minutes: wallDistance(entry.start, entry.end),
    };
    const move = afterKey(pending?.move ?? { movedMinutes: 0, grownMinutes: 0 }, event, grid);
    if (!move) return;
    event.preventDefault();
    setPending({ entry, move });
  }

  function contentOf({ event }: Calendar.EventContentInfo): HTMLElement {
    const entry = entryOf(event.id);
    const { rest, label } = event.extendedProps;
    if (typeof label === 'string') return plainContent(label);
    if (!entry) return plainContent(typeof rest === 'number' ? t('more', { number: rest }) : '');
    const times = format.wallRange(wallOf(event.start), wallOf(event.end), 'time');
    const content =
      view === 'month'
        ? plainContent(`${format.wall(entry.start, 'time')} ${entry.title}`)
        : cardContent(entry, { day: format.wall(entry.start, 'day'), times });
    content.dataset.entry = entry.id;
    content.dataset.version = String(entry.version);
    if (entry.id === keyedId.current) requestAnimationFrame(refocus);
    return content;
  }

  function background(): GridEvent[] {
    if (view === 'resources') return [];
    if (isTeamWeek) return teamShadeEvents(period, workingDays);
    return [
      ...shadeEvents(columns, period, workingDays),
      ...periodEvents(columns, periodTimes ?? []),
    ];
  }

  const hours = visibleHours(entries, workingDays);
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
    <div ref={frame} role="presentation" className={classes.grid} onKeyDown={onKeyDown}>
      <EventCalendar
        key={JSON.stringify([layout, columns])}
        events={
          view === 'month' ? monthEvents(shown, toEvent) : [...background(), ...shown.map(toEvent)]
        }
        options={{
          ...layout,
          firstDay: firstDay === 7 ? 0 : 1,
          allDaySlot: false,
          nowIndicator: true,
          slotEventOverlap: view !== 'resources' && !isTeamWeek,
          slotDuration: '00:15',
          slotLabelInterval: '01:00',
          slotHeight: 24,
          columnWidth: columnWidths[view],
          scrollTime: wallTimeOf(
            Math.max(hours.start, showsNow ? minuteOfDay(now.slice(11)) - 90 : hours.start + 30),
          ),
          // American English alone would put the number before the weekday.
          dayHeaderFormat:
            view === 'month'
              ? { weekday: 'short' }
              : (date) =>
                  date.toLocaleDateString(format.language.replace('en-US', 'en-GB'), {
                    weekday: 'short',
                    day: 'numeric',
                  }),
          resourceLabelContent: ({ resource }) => ({
            domNodes: columns.filter(({ id }) => id === resource.id).map(columnHead),
          }),
        }}
        eventContent={(info) => ({ domNodes: [contentOf(info)] })}
        eventClick={({ event }) => {
          const entry = entryOf(event.id);
          if (entry) onOpen(entry.opens);
          else if (String(event.id).startsWith(morePrefix))
            onDay(String(event.id).slice(morePrefix.length));
        }}
        dateClick={({ dateStr, resource }) => {
          const employeeId = {
            day: resource && String(resource.id),
            week: isTeamWeek ? undefined : columns[0]?.id,
            resources: undefined,
          };
          if (view === 'month') onDay(dateStr.slice(0, 10));
          else
            onSlot({
              date: dateStr.slice(0, 10),
              time: dateStr.slice(11, 16),
              employeeId: employeeId[view],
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
      {moving && (
        <MoveBar
          entry={moving}
          employeeName={staff.find(({ id }) => id === moving.employeeId)?.name}
          onFinish={(shouldSave) => void finishKeyMove(shouldSave)}
        />
      )}
    </div>
  );
}

function moved(
  entry: Entry,
  { movedMinutes, grownMinutes, employeeId = entry.employeeId }: Move,
  timeZone: string,
): Entry {
  return {
    ...entry,
    employeeId,
    start: shiftOnWall(timeZone, entry.start, movedMinutes),
    end: shiftOnWall(timeZone, entry.end, movedMinutes + grownMinutes),
  };
}

/** Deltas are exact, where the library's dates pass through the browser's own zone. */
function minutesIn({ days, seconds }: Calendar.Duration): number {
  return days * minutesPerDay + Math.round(seconds / 60);
}

function wallOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString();
}
