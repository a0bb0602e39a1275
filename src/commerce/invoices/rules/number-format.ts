const counter = /\{(N{1,9})\}/g;
const anyToken = /\{(?:N{1,9}|YYYY|YY|MM|DD)\}/g;

/** Exactly one counter, and around it only dates and characters that are safe in a bank transfer. */
export function isNumberFormat(format: string): boolean {
  return format.match(counter)?.length === 1 && /^[\w./-]*$/.test(format.replaceAll(anyToken, ''));
}

/** Numbers run on within a series, so a format with the year in it starts again each year. */
export function seriesOf(format: string, date: string): string {
  return withDate(format, date).replaceAll(counter, '{N}');
}

export function formatNumber(format: string, date: string, count: number): string {
  return withDate(format, date).replaceAll(counter, (_token, digits: string) =>
    String(count).padStart(digits.length, '0'),
  );
}

function withDate(format: string, date: string): string {
  return format
    .replaceAll('{YYYY}', date.slice(0, 4))
    .replaceAll('{YY}', date.slice(2, 4))
    .replaceAll('{MM}', date.slice(5, 7))
    .replaceAll('{DD}', date.slice(8, 10));
}
