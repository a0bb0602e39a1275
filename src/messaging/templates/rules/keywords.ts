import { unique } from '#core/collections.ts';
import { toHtml } from '#core/rich-text.ts';
import { escapeHtml } from '#core/text.ts';
import type { Purpose } from '#messaging/outbox/schemas.ts';
import { toGsm7 } from '#messaging/sms/rules/encoding.ts';

const common = ['customerName', 'companyName', 'companyPhone', 'bookingLink'] as const;
const place = ['locationName', 'locationAddress', 'locationPhone'] as const;
const visit = ['serviceName', 'employeeName', 'date', 'time', 'price', ...place] as const;
const booking = [...visit, 'dates', 'paidAhead', 'manageLink'] as const;

/** What each kind of message has beside the common keywords. */
const own = {
  created: booking,
  updating: booking,
  cancelled: [...visit, 'dates', 'cancellationReason'],
  completed: [...visit, 'manageLink'],
  deleted: [...visit, 'dates'],
  today: [...visit, 'paidAhead', 'manageLink'],
  waitingListJoined: booking,
  waitingListPromoted: booking,
  waitingListOffer: [...visit, 'offerLink', 'offerExpires'],
  orderStatus: ['orderNumber', 'orderStatus', 'orderTotal', 'orderLink', ...place],
  registration: [],
} as const satisfies Record<Purpose, readonly string[]>;

export type OwnKeyword<For extends Purpose> = (typeof own)[For][number];
export type Keyword = (typeof common)[number] | OwnKeyword<Purpose>;
export type KeywordValues = Partial<Record<string, string>>;

const pattern = /\{\{([^{}]*)\}\}/g;
const longestSms = 1600;

export function keywordsOf(purpose?: Purpose): Keyword[] {
  return unique([...common, ...(purpose ? own[purpose] : Object.values(own).flat())]);
}

export function unknownKeywords(text: string, purpose?: Purpose): string[] {
  const known: string[] = keywordsOf(purpose);
  return unique(Array.from(text.matchAll(pattern), ([, name = '']) => name.trim())).filter(
    (name) => !known.includes(name),
  );
}

/** What was meant as a keyword, and has too few or too many braces. */
export function brokenKeywords(text: string): string[] {
  const known: string[] = keywordsOf();
  const rest = text.replaceAll(/(?<!\{)\{\{[^{}]*\}\}(?!\})/g, '\n');
  const found = rest.match(/\{+ ?\w* ?\}*|\b\w+ ?\}+|\}{2,}/g) ?? [];
  return unique(found.map((written) => written.trim())).filter(
    (written) =>
      /\{\{|\}\}|^\{ ?[a-z]\w* ?\}$/i.test(written) ||
      known.includes(written.replaceAll(/\W/g, '')),
  );
}

/** In one pass, so that a value that looks like a keyword stays as it is. */
function fillText(text: string, values: KeywordValues): string {
  return fill(text, values, (value) => value);
}

export function fillSubject(text: string, values: KeywordValues): string {
  return fill(text, values, (value) => value.replaceAll('\n', ', '));
}

export function fillHtml(content: string, values: KeywordValues): string {
  return toHtml(content)
    .split(/(<a [^>]*>.*?<\/a>|<[^>]*>)/)
    .map((part) =>
      fill(part, values, (value, name) => {
        const escaped = escapeHtml(value);
        if (part.startsWith('<')) return escaped;
        return name.endsWith('Link')
          ? `<a href="${escaped}">${escaped}</a>`
          : escaped.replaceAll('\n', '<br>');
      }),
    )
    .join('');
}

/** Formatted times and prices hold no-break spaces, which alone would halve what a segment takes. */
export function fillSms(text: string, values: KeywordValues, gsm7: boolean): string {
  const filled = fillText(text, values)
    .replaceAll(/[\u00a0\u202f\u2009]/g, ' ')
    .trim();
  return (gsm7 ? toGsm7(filled) : filled).slice(0, longestSms).replace(/\p{Cs}$/u, '');
}

function fill(
  text: string,
  values: KeywordValues,
  show: (value: string, name: string) => string,
): string {
  return text.replaceAll(pattern, (written, inner: string) => {
    const name = inner.trim();
    return Object.hasOwn(values, name) ? show(values[name] ?? '', name) : written;
  });
}
