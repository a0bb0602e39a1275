import type { TFunction } from 'i18next';
import { initials } from '#core/text.ts';
import { node } from '#kit/calendar/event-calendar.tsx';
import type { Format } from '#kit/language/use-format.ts';
import type { Card, Column } from './grid-events.ts';
import classes from './calendar.module.css';

/** `times` follows a drag, before anything is saved. */
export function cardContent(
  { appointment, item }: Card,
  { day, times }: { day: string; times: string },
  t: TFunction<'appointments'>,
): HTMLElement {
  const marks = [
    ...(appointment.customerAlert ? [markNode(classes.alert, appointment.customerAlert)] : []),
    ...(appointment.source === 'online' ? [markNode(classes.online, t('details.online'))] : []),
    ...(appointment.notes ? [markNode(classes.noted, t('details.hasNotes'))] : []),
  ];
  const content = node(
    classes.card,
    node(classes.line, node(classes.time, times), ' ', ...marks),
    ' ',
    node(classes.name, appointment.customerName),
    ' ',
    node(classes.service, item.serviceName),
  );
  // The column says this to those who can see it.
  content.append(' ', node(classes.spoken, `${item.employeeName}, ${day}`));
  content.title = `${times}\n${appointment.customerName}\n${item.serviceName} · ${item.employeeName}`;
  if (item.processing) {
    const band = node(classes.gap);
    band.style.top = `${(100 * item.processing.startsAfterMinutes) / item.durationMinutes}%`;
    band.style.height = `${(100 * item.processing.minutes) / item.durationMinutes}%`;
    content.prepend(band);
  }
  return content;
}

export function monthCardContent({ appointment, item }: Card, format: Format): HTMLElement {
  return plainContent(`${format.wall(item.start, 'time')} ${appointment.customerName}`);
}

export function plainContent(text: string): HTMLElement {
  return node(classes.oneLine, text);
}

export function columnHead(column: Column): HTMLElement {
  const picture = node(classes.avatar, initials(column.name));
  picture.style.setProperty('--tint', column.color);
  picture.ariaHidden = 'true';
  return node(classes.head, picture, node(classes.name, column.name));
}

function markNode(className: string | undefined, label: string): HTMLElement {
  const element = node(`${classes.mark} ${className}`);
  element.role = 'img';
  element.ariaLabel = label;
  return element;
}
