// ISO 4217 exponents other than 2. `Intl` cannot say: it knows display habits, not minor units.
const withoutMinorUnit = new Set(
  'bif clp djf gnf isk jpy kmf krw pyg rwf ugx vnd vuv xaf xof xpf'.split(' '),
);
const withThreeDigits = new Set('bhd iqd jod kwd lyd omr tnd'.split(' '));

export function currencyCodes(): string[] {
  return Intl.supportedValuesOf('currency').map((code) => code.toLowerCase());
}

export function minorDigits(currency: string): number {
  if (withoutMinorUnit.has(currency)) return 0;
  return withThreeDigits.has(currency) ? 3 : 2;
}

/** Forints are stored in hundredths but written whole. */
function shownDigits(amount: number, currency: string): number {
  return currency === 'huf' && amount % 100 === 0 ? 0 : minorDigits(currency);
}

function formatter(
  amount: number,
  currency: string,
  language: string,
  options: Intl.NumberFormatOptions,
): Intl.NumberFormat {
  const digits = shownDigits(amount, currency);
  return new Intl.NumberFormat(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    ...options,
  });
}

function withSymbol(currency: string): Intl.NumberFormatOptions {
  return { style: 'currency', currency, currencyDisplay: 'narrowSymbol' };
}

export function formatMoney(amount: number, currency: string, language: string): string {
  return formatter(amount, currency, language, withSymbol(currency)).format(
    amount / 10 ** minorDigits(currency),
  );
}

/** The amount alone, as it stands in a field. `parseMoney` reads it back. */
export function formatAmount(amount: number, currency: string, language: string): string {
  return formatter(amount, currency, language, { useGrouping: false }).format(
    amount / 10 ** minorDigits(currency),
  );
}

export function currencySymbol(currency: string, language: string): string {
  const parts = formatter(0, currency, language, withSymbol(currency)).formatToParts(0);
  return parts.find((part) => part.type === 'currency')?.value ?? currency.toUpperCase();
}

/** Reads `12,50`, `12 500` or `1,250.00` into minor units, without floating point. */
export function parseMoney(text: string, currency: string): number | null {
  const digits = minorDigits(currency);
  const compact = text.replaceAll(/[\s'’]/g, '');
  const decimal = digits === 0 ? null : new RegExp(`^(.*)([.,])(\\d{0,${digits}})$`).exec(compact);
  const [, whole = compact, mark, fraction = ''] = decimal ?? [];
  const isPlain = /^\d+$/.test(whole) || (whole === '' && fraction !== '');
  const groupMark = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/.exec(whole)?.[1];
  if (!isPlain && (groupMark === undefined || groupMark === mark)) return null;
  const amount = Number(whole.replaceAll(/\D/g, '') + fraction.padEnd(digits, '0'));
  return Number.isSafeInteger(amount) ? amount : null;
}

/** For a spreadsheet or a provider that counts in whole currency units. */
export function toMajorUnits(amount: number, currency: string): number {
  return amount / 10 ** minorDigits(currency);
}

/** 5.5 is `5.5%` in English and `5,5 %` in German. */
export function formatPercent(
  percent: number,
  language: string,
  maximumFractionDigits = 2,
): string {
  return (percent / 100).toLocaleString(language, { style: 'percent', maximumFractionDigits });
}
