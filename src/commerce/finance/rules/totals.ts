import { scale, spread, stepOf, sum, vatInGross } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import type { Line } from '../schemas.ts';

export type Totals = { net: number; vat: number; gross: number; tip: number };
export type VatGroup = Pick<
  Line,
  'vatRate' | 'vatCategory' | 'vatExemptionReason' | 'net' | 'vat' | 'gross'
>;

/** A line of one piece, outside VAT unless `fields` say otherwise. */
export function lineOf(fields: Pick<Line, 'kind' | 'name' | 'gross'> & Partial<Line>): Line {
  return {
    quantity: fields.gross < 0 ? -1 : 1,
    unit: 'pc',
    unitPrice: Math.abs(fields.gross),
    discount: 0,
    covered: 0,
    net: fields.gross,
    vat: 0,
    isTaxed: false,
    vatRate: 0,
    vatCategory: 'O',
    vatExemptionReason: null,
    serviceId: null,
    productId: null,
    voucherId: null,
    employeeId: null,
    settlesId: null,
    originalLineId: null,
    ...fields,
  };
}

/**
 * Takes VAT out of each rate's sum once, and shares it among that rate's lines.
 * A refund passes what still stands of its sale, so that the two together obey the same rule.
 */
export function withVat<Row extends Line>(
  lines: readonly Row[],
  currency: string,
  standing: readonly Line[] = [],
): Row[] {
  const step = stepOf(currency);
  const vatOf = new Map<Row, number>();
  for (const [key, group] of groupBy(
    lines.filter(({ isTaxed }) => isTaxed),
    rateOf,
  )) {
    const earlier = standing.filter((line) => line.isTaxed && rateOf(line) === key);
    const gross = sum([...earlier, ...group].map((line) => line.gross));
    const vat =
      vatInGross(gross, group[0]?.vatRate ?? 0, step) - sum(earlier.map((line) => line.vat));
    const shares = spread(
      vat,
      group.map((line) => line.gross),
      step,
    );
    for (const [index, line] of group.entries()) vatOf.set(line, shares[index] ?? 0);
  }
  return lines.map((line) => {
    const vat = vatOf.get(line) ?? 0;
    return { ...line, vat, net: line.gross - vat };
  });
}

/** Tips stand apart from everything else. */
export function totalsOf(lines: readonly Line[]): Totals {
  const sold = lines.filter(({ kind }) => kind !== 'tip');
  return { ...sumsOf(sold), tip: sumsOf(lines.filter(({ kind }) => kind === 'tip')).gross };
}

export function vatBreakdown(lines: readonly Line[]): VatGroup[] {
  return [
    ...groupBy(
      lines.filter(({ isTaxed }) => isTaxed),
      rateOf,
    ).values(),
  ]
    .flatMap((group) =>
      group.slice(0, 1).map(({ vatRate, vatCategory, vatExemptionReason }) => ({
        vatRate,
        vatCategory,
        vatExemptionReason,
        ...sumsOf(group),
      })),
    )
    .toSorted((first, second) => second.vatRate - first.vatRate);
}

/** The smallest Hungarian coin is 5 Ft. */
export function roundCash(amount: number, currency: string): number {
  return currency === 'huf' ? scale(amount, 1, 1, 500) : amount;
}

function sumsOf(lines: readonly Line[]): Omit<Totals, 'tip'> {
  const gross = sum(lines.map((line) => line.gross));
  const vat = sum(lines.map((line) => line.vat));
  return { gross, vat, net: gross - vat };
}

function rateOf({ vatRate, vatCategory, vatExemptionReason }: Line): string {
  return `${vatRate} ${vatCategory} ${vatExemptionReason}`;
}
