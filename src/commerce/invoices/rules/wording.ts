import { paymentMethods } from '#commerce/finance/schemas.ts';
import { formatPercent } from '#core/money.ts';
import { formatWall } from '#core/time/format.ts';
import type { MessageKey, MessageValues } from '#core/translation.ts';
import type { messages } from '../messages/en.ts';
import type { PrintedInvoice, InvoiceLine, Party } from '../schemas.ts';
import type { VatGroup } from './lines.ts';

/** The screen and the documents share these sentences, each with its own translator. */
export type Words = (key: MessageKey<typeof messages>, values?: MessageValues) => string;

export function paymentWords(t: Words, used: readonly string[]): string {
  return paymentMethods
    .filter((method) => used.includes(method))
    .map((method) => t(`methods.${method}`))
    .join(', ');
}

export function addressLines({ address, zip, city, country }: Party, language: string): string[] {
  const name = new Intl.DisplayNames(language, { type: 'region' }).of(country) ?? country;
  return [address, `${zip} ${city}`, name];
}

/** A percentage, or a short code that the remarks explain. */
export function rateLabel(taxed: InvoiceLine | VatGroup, language: string): string {
  const { vatRate, vatCategory } = taxed;
  if (vatCategory === 'S' || vatCategory === 'Z') return formatPercent(vatRate, language, 4);
  const reason = 'reasons' in taxed ? taxed.reasons.join() : taxed.vatExemptionReason;
  return reason === 'AAM' || reason === 'TAM' ? reason : vatCategory;
}

/** Why no VAT is charged, as the law wants it stated. */
export function exemptionWords(t: Words, { vatCategory, reasons }: VatGroup): string | null {
  if (vatCategory === 'S' || vatCategory === 'Z') return null;
  const grounds = reasons.map((reason) =>
    reason === 'AAM' || reason === 'TAM' ? t(`exemptions.${reason}`) : reason,
  );
  return [t(`categories.${vatCategory}`), grounds.join('; ')].filter(Boolean).join(': ');
}

/** A deduction names its advance invoice, which may have got its number after the line was written. */
export function lineName({ name, advanceId }: InvoiceLine, { related }: PrintedInvoice): string {
  const number = related.find(({ id }) => id === advanceId)?.number;
  return number ? `${name}: ${number}` : name;
}

/** What it cancels, corrects or replaces, and why. */
export function referenceWords(t: Words, invoice: PrintedInvoice, language: string): string[] {
  const earlier = invoice.related.find(
    ({ id }) => id === (invoice.originalId ?? invoice.replacedId),
  );
  if (!earlier?.number) return [];
  const values = { number: earlier.number, date: formatWall(earlier.issueDate, 'date', language) };
  if (invoice.replacedId) return [t('document.replaces', values)];
  return [
    t(invoice.kind === 'storno' ? 'document.cancels' : 'document.corrects', values),
    ...(invoice.reason ? [t('document.reason', { text: invoice.reason })] : []),
  ];
}

export function exchangeWords(t: Words, invoice: PrintedInvoice, language: string): string {
  return t('document.exchangeRate', {
    currency: invoice.currency.toUpperCase(),
    homeCurrency: invoice.homeCurrency.toUpperCase(),
    rate: invoice.exchangeRate?.toLocaleString(language, { maximumFractionDigits: 6 }),
  });
}
