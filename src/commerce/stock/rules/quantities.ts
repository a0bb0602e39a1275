import { isPiece, type Unit } from '#catalogue/products/rules/units.ts';
import { stepOf } from '#core/arithmetic.ts';

type Measured = { unit: Unit; content?: { quantity: number } | null };

/** Stock is kept to three decimals. Every sum goes through here, to shed floating-point dust. */
export function tidy(quantity: number): number {
  return Math.round(quantity * 1000) / 1000 + 0;
}

export function sumOf(quantities: readonly number[]): number {
  return tidy(quantities.reduce((sum, quantity) => sum + quantity, 0));
}

/** Pieces are whole, unless they have a content and so can be partly used. */
export function takesFractions({ unit, content }: Measured): boolean {
  return !isPiece(unit) || Boolean(content);
}

/** 30 ml of a 500 ml bottle is 0.06 bottles. The smallest use still counts. */
export function inStockUnit(used: number, { content }: Measured): number {
  return Math.max(0.001, tidy(used / (content?.quantity ?? 1)));
}

/** The moving average after goods come in. Stock of unknown cost takes the first known one. */
export function averageCost(
  held: { quantity: number; unitCost: number | null },
  added: { quantity: number; unitCost: number | null },
): number | null {
  if (added.unitCost === null || held.unitCost === null) return added.unitCost ?? held.unitCost;
  const value = held.quantity * held.unitCost + added.quantity * added.unitCost;
  return Number((value / (held.quantity + added.quantity)).toFixed(6));
}

export const stockLabels = ['not_tracked', 'in_stock', 'low', 'out'] as const;
export type StockLabel = (typeof stockLabels)[number];

export function labelOf(level: {
  stockable: boolean;
  quantity: number;
  minQuantity: number | null;
}): StockLabel {
  if (!level.stockable) return 'not_tracked';
  if (level.quantity === 0) return 'out';
  return level.quantity <= (level.minQuantity ?? 0) ? 'low' : 'in_stock';
}

/** An average cost has decimals. What is shown of it is rounded as the currency is written. */
export function valueOf(quantity: number, unitCost: number | null, currency: string): number {
  const step = stepOf(currency);
  return Math.round((quantity * (unitCost ?? 0)) / step) * step + 0;
}

/** Products are tracked, and none of them has any stock. */
export function isUnstocked(counts: Record<'in_stock' | 'low' | 'out', number>): boolean {
  return counts.out > 0 && counts.in_stock + counts.low === 0;
}
