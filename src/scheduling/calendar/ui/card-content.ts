import { initials } from '#core/text.ts';
import { imageUrl } from '#kit/api/image-url.ts';
import { node } from '#kit/calendar/event-calendar.tsx';
import type { Entry, Mark } from './entries.ts';
import type { Column } from './grid-events.ts';
import classes from './calendar.module.css';

/** `times` follows a drag, before anything is saved. */
export function cardContent(
  entry: Entry,
  { day, times }: { day: string; times: string },
): HTMLElement {
  const content = node(
    classes.card,
    node(classes.line, node(classes.time, times), ' ', ...entry.marks.map(markNode)),
    ' ',
    node(classes.name, entry.title),
    ' ',
    node(classes.service, entry.subtitle),
    ' ',
    // The column says this to those who can see it.
    node(classes.spoken, `${entry.employeeName}, ${day}`),
  );
  content.title = [
    times,
    entry.title,
    `${entry.subtitle} · ${entry.employeeName}`,
    ...entry.marks.map(({ label }) => label),
  ].join('\n');
  if (entry.gap) {
    const band = node(classes.gap);
    band.style.top = `${entry.gap.top}%`;
    band.style.height = `${entry.gap.height}%`;
    content.prepend(band);
  }
  return content;
}

export function plainContent(text: string): HTMLElement {
  return node(classes.oneLine, text);
}

export function columnHead({ name, color, imageId }: Column): HTMLElement {
  const picture = node(
    classes.avatar,
    imageId ? Object.assign(new Image(), { src: imageUrl(imageId), alt: '' }) : initials(name),
  );
  picture.style.setProperty('--tint', color);
  picture.ariaHidden = 'true';
  return node(classes.head, picture, node(classes.name, name));
}

function markNode({ kind, label }: Mark): HTMLElement {
  const element = node(`${classes.mark} ${classes[kind]}`);
  element.role = 'img';
  element.ariaLabel = label;
  return element;
}
