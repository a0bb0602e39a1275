import { addDays } from '#core/time/dates.ts';
import { formatWallRange } from '#core/time/format.ts';
import type { MessageKey, MessageValues } from '#core/translation.ts';
import type { messages } from '../messages/en.ts';
import type { Line } from '../schemas.ts';

/** The screen and the invoice share these, each with its own translator. */
export type Words = (key: MessageKey<typeof messages>, values?: MessageValues) => string;

export function lineTitle(t: Words, { plan, quantity, note }: Line): string {
  const title = t(`lines.${plan}`, { count: quantity });
  return note ? `${title} (${note})` : title;
}

/** The first and the last day that it covers. */
export function lineDates({ plan, startsOn, endsOn }: Line, language: string): string {
  return plan === 'sms' ? '' : formatWallRange(startsOn, addDays(endsOn, -1), 'date', language);
}
