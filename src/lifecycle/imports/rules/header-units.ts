import { fold } from '#core/text.ts';

const currencyMarks: Record<string, string> = { ft: 'huf', lei: 'ron', '€': 'eur', '£': 'gbp' };
const currencyCodes = new Set(Intl.supportedValuesOf('currency').map((code) => code.toLowerCase()));

/** What stands in brackets after a header, or its last word. */
function unitOf(header: string): string {
  const [, bracketed, last] = /[([]([^)\]]*)[)\]]$|[ _]([^ _)\]]+)$/.exec(fold(header)) ?? [];
  return (bracketed ?? last ?? '').replace(/^(in|en) /, '').replace(/\.$/, '');
}

export function currencyInHeader(header: string): string | undefined {
  const unit = unitOf(header);
  // “Price all” is no price in lek.
  const isCode =
    currencyCodes.has(unit) && (/[)\]]$/.test(header) || /^(huf|eur|ron|usd|gbp)$/.test(unit));
  return isCode ? unit : new Map(Object.entries(currencyMarks)).get(unit);
}

export function timeUnitInHeader(header: string): 'hours' | 'minutes' | undefined {
  const words = fold(header);
  if (/\b(mins?|minut\w*|perc\w*)\b/.test(words)) return 'minutes';
  return /\b(h|hrs?|hours?|ora|oraban|ore|std|stunden|horas|heures|hod|hodiny)\b/.test(words)
    ? 'hours'
    : undefined;
}

/** Without the tax or in cents, a price is not the one that a customer pays. */
export function changesPrice(bracketed: string): boolean {
  return /\b(net\w*|ht|ex|e[xs]cl\w*|without|before|ohne|zzgl|sin|hors|senza|fara|bez|nelkul|cents?|filler)\b|\+/.test(
    fold(bracketed),
  );
}
