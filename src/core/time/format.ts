// These print the date and the wall clock that the text itself shows, whatever the reader's zone.

const styles = {
  time: { hour: 'numeric', minute: '2-digit' },
  date: { dateStyle: 'medium' },
  shortDate: { month: 'short', day: 'numeric' },
  longDate: { dateStyle: 'full' },
  dateTime: { dateStyle: 'medium', timeStyle: 'short' },
  longDateTime: { dateStyle: 'full', timeStyle: 'short' },
  day: { weekday: 'short', month: 'short', day: 'numeric' },
  dayTime: { weekday: 'short', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' },
  month: { year: 'numeric', month: 'long' },
  weekday: { weekday: 'long' },
  shortWeekday: { weekday: 'short' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof styles;

const formatters = new Map<string, Intl.DateTimeFormat>();

/** Takes a date, or an instant written at its location's offset. */
export function formatWall(text: string, style: TimeStyle, language: string): string {
  return formatter(style, language).format(asUtc(text));
}

export function formatWallRange(
  from: string,
  to: string,
  style: TimeStyle,
  language: string,
): string {
  // Across midnight `formatRange` would add both dates to a pair of times.
  if (style === 'time' && from.slice(0, 10) !== to.slice(0, 10)) {
    return `${formatWall(from, style, language)} – ${formatWall(to, style, language)}`;
  }
  return formatter(style, language).formatRange(asUtc(from), asUtc(to));
}

export function weekdayName(weekday: number, language: string): string {
  // 2024 began on a Monday.
  return formatWall(`2024-01-0${weekday}`, 'weekday', language);
}

export function firstWeekday(language: string): 1 | 7 {
  return language === 'en-US' ? 7 : 1;
}

export function formatDuration(minutes: number, language: string): string {
  const parts = [
    { unit: 'hour', value: Math.floor(minutes / 60) },
    { unit: 'minute', value: minutes % 60 },
  ];
  return parts
    .filter(({ unit, value }) => value > 0 || (unit === 'minute' && minutes === 0))
    .map(({ unit, value }) => value.toLocaleString(language, { style: 'unit', unit }))
    .join(' ');
}

function asUtc(text: string): Date {
  return new Date(text.length === 10 ? text : `${text.slice(0, 16)}Z`);
}

function formatter(style: TimeStyle, language: string): Intl.DateTimeFormat {
  const key = `${style} ${language}`;
  const known =
    formatters.get(key) ?? new Intl.DateTimeFormat(language, { ...styles[style], timeZone: 'UTC' });
  formatters.set(key, known);
  return known;
}
