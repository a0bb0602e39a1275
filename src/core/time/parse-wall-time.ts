import { wallTimeOf } from './dates.ts';

/** Reads a time as people type it into `HH:mm`. */
export function parseWallTime(text: string): string | null {
  const match = /^(\d{1,2}?)[:.,h ]?([0-5]\d)?\s*(?:([ap])\.?m?\.?)?$/.exec(
    text.trim().toLowerCase(),
  );
  if (!match) return null;
  const [, hourText, minuteText = '0', half] = match;
  const hour = Number(hourText);
  if (half && (hour < 1 || hour > 12)) return null;
  const minute = (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + Number(minuteText);
  return minute <= 1440 ? wallTimeOf(minute) : null;
}
