import {
  type Calendar,
  createCalendar,
  DayGrid,
  destroyCalendar,
  Interaction,
  ResourceTimeGrid,
  TimeGrid,
} from '@event-calendar/core';
import '@event-calendar/core/index.css';
import { useComputedColorScheme } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { isSame } from '#core/collections.ts';
import './event-calendar.css';

export type GridEvent = Calendar.EventInput & { id: string };
type Handlers = Required<
  Pick<Calendar.Options, 'eventContent' | 'eventClick' | 'eventDrop' | 'eventResize' | 'dateClick'>
>;

type Props = Handlers & {
  /** Read once. Give the component a new `key` when they change. */
  options: Calendar.Options;
  events: readonly GridEvent[];
};

/** The calendar library behind React. Changed events are applied one by one, so the grid is not redrawn. */
export function EventCalendar({ options, events, ...handlers }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const mounted = useRef<{ calendar: Calendar; shown: Map<string, GridEvent> }>(null);
  const latest = useRef(handlers);
  useEffect(() => {
    latest.current = handlers;
  });

  const create = useEffectEvent((target: HTMLElement): Calendar => {
    const calendar = createCalendar(target, [TimeGrid, ResourceTimeGrid, DayGrid, Interaction], {
      headerToolbar: { start: '', center: '', end: '' },
      height: '100%',
      longPressDelay: 350,
      ...options,
      events: [...events],
      eventContent: (info) =>
        typeof latest.current.eventContent === 'function'
          ? latest.current.eventContent(info)
          : latest.current.eventContent,
      eventClick: (info) => latest.current.eventClick(info),
      eventDrop: (info) => latest.current.eventDrop(info),
      eventResize: (info) => latest.current.eventResize(info),
      dateClick: (info) => latest.current.dateClick(info),
    });
    mounted.current = { calendar, shown: byId(events) };
    return calendar;
  });

  useEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    const observer = new MutationObserver(() => mendAccessibility(target));
    observer.observe(target, { childList: true, subtree: true });
    const calendar = create(target);
    // On a phone only part of a week fits.
    const frame = requestAnimationFrame(() => {
      const today = target.querySelector<HTMLElement>('.ec-week-view .ec-col-head.ec-today');
      target
        .querySelector('.ec-main')
        ?.scrollTo({ left: (today?.offsetLeft ?? 0) - target.clientWidth / 3 });
    });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      void destroyCalendar(calendar);
    };
  }, []);

  useEffect(() => {
    if (!mounted.current) return;
    const { calendar, shown } = mounted.current;
    const wanted = byId(events);
    for (const id of shown.keys()) {
      if (!wanted.has(id)) calendar.removeEventById(id);
    }
    for (const [id, event] of wanted) {
      if (!shown.has(id)) calendar.addEvent(event);
      else if (!isSame(shown.get(id), event)) calendar.updateEvent(event);
    }
    mounted.current.shown = wanted;
  }, [events]);

  return (
    <div
      ref={element}
      className={useComputedColorScheme() === 'dark' ? 'event-calendar ec-dark' : 'event-calendar'}
    />
  );
}

/** The library calls itself a table but puts cards outside its cells, where screen readers skip them. */
function mendAccessibility(target: HTMLElement): void {
  // An empty grid holds nothing to focus, and could not be scrolled by keyboard.
  target.querySelector('.ec-main')?.setAttribute('tabindex', '0');
  const parts = ['table', 'rowgroup', 'row', 'columnheader', 'cell'].map(
    (role) => `[role=${role}]`,
  );
  for (const part of target.querySelectorAll(parts.join())) {
    for (const name of ['role', 'aria-colindex', 'aria-colspan']) part.removeAttribute(name);
  }
}

function byId(events: readonly GridEvent[]): Map<string, GridEvent> {
  return new Map(events.map((event) => [event.id, event]));
}

/** For the library's `domNodes`. Text goes in as text. */
export function node(
  className: string | undefined,
  ...children: Array<Node | string>
): HTMLElement {
  const element = document.createElement('span');
  element.className = className ?? '';
  element.append(...children);
  return element;
}
