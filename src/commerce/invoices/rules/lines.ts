import { exchange, scale, spread, stepOf, sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import type { InvoiceLine } from '../schemas.ts';

type Amounts = Pick<InvoiceLine, 'net' | 'vat' | 'gross' | 'homeVat'>;
export type VatGroup = Amounts &
  Pick<InvoiceLine, 'vatRate' | 'vatCategory'> & { reasons: string[] };
export type Currencies = { currency: string; homeCurrency: string; exchangeRate: number | null };

export function totalsOf(lines: readonly Amounts[]): Amounts {
  const total = (key: keyof Amounts): number => sum(lines.map((line) => line[key]));
  return { net: total('net'), vat: total('vat'), gross: total('gross'), homeVat: total('homeVat') };
}

function byRate<Line extends Pick<InvoiceLine, 'vatRate' | 'vatCategory'>>(
  lines: readonly Line[],
): Line[][] {
  return [...groupBy(lines, (line) => `${line.vatCategory} ${line.vatRate}`).values()];
}

/** One row for each category and rate, the highest first. */
export function vatGroups(lines: readonly InvoiceLine[]): VatGroup[] {
  return byRate(lines)
    .flatMap((group) =>
      group.slice(0, 1).map(({ vatRate, vatCategory }) => ({
        vatRate,
        vatCategory,
        reasons: [...new Set(group.flatMap((line) => line.vatExemptionReason ?? []))],
        ...totalsOf(group),
      })),
    )
    .toSorted((first, second) => second.vatRate - first.vatRate);
}

/** Converts once for each rate. The lines carry their shares, so that a storno takes back exactly as much. */
export function withHomeVat(
  lines: ReadonlyArray<Omit<InvoiceLine, 'homeVat'>>,
  { currency, homeCurrency, exchangeRate }: Currencies,
): InvoiceLine[] {
  const shares = new Map(
    byRate(lines).flatMap((group) => {
      const vats = group.map((line) => line.vat);
      if (exchangeRate === null) return [];
      const total = exchange(sum(vats), currency, homeCurrency, exchangeRate);
      return spread(total, vats).map((share, index) => [group[index], share] as const);
    }),
  );
  return lines.map((line) => ({ ...line, homeVat: shares.get(line) ?? line.vat }));
}

export function reversed(line: InvoiceLine): InvoiceLine {
  return {
    ...line,
    quantity: 0 - line.quantity,
    discount: 0 - line.discount,
    covered: 0 - line.covered,
    net: 0 - line.net,
    vat: 0 - line.vat,
    gross: 0 - line.gross,
    homeVat: 0 - line.homeVat,
  };
}

/** Negative lines that take up to `most` of what is left of advance invoices, each at its own VAT. */
export function deductions(
  advances: ReadonlyArray<{ id: string; name: string; lines: InvoiceLine[] }>,
  most: number,
  currency: string,
): InvoiceLine[] {
  const open = advances.flatMap((advance) =>
    vatGroups(advance.lines)
      .filter((group) => group.gross > 0)
      .map((group) => ({ advance, group })),
  );
  const sizes = open.map(({ group }) => group.gross);
  const parts = spread(Math.min(most, sum(sizes)), sizes, stepOf(currency));
  return open.flatMap(({ advance, group }, index) => {
    const gross = parts[index] ?? 0;
    if (gross <= 0) return [];
    const vat = scale(group.vat, gross, group.gross, gross === group.gross ? 1 : stepOf(currency));
    return reversed({
      name: advance.name,
      quantity: 1,
      unit: null,
      discount: 0,
      covered: 0,
      net: gross - vat,
      vat,
      gross,
      homeVat: group.vat === 0 ? 0 : scale(group.homeVat, vat, group.vat),
      vatRate: group.vatRate,
      vatCategory: group.vatCategory,
      vatExemptionReason: group.reasons[0] ?? null,
      advanceId: advance.id,
    });
  });
}

/** Without VAT and after any discount, to the minor unit. */
export function netUnitPrice({ net, quantity }: InvoiceLine): number {
  return scale(net, 1000, Math.round(quantity * 1000));
}
