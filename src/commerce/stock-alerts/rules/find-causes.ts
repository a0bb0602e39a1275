import { dayNumber } from '#core/time/dates.ts';

export const alertTypes = [
  'out_of_stock',
  'low_stock',
  'expired',
  'expiry_warning',
  'overstock',
] as const;
/** The most pressing first. */
export const priorities = ['critical', 'high', 'medium', 'low'] as const;
export type Priority = (typeof priorities)[number];

export type Cause = {
  type: (typeof alertTypes)[number];
  priority: Priority;
  batchId: string | null;
};

type Level = {
  quantity: number;
  minQuantity: number | null;
  maxQuantity: number | null;
  /** Those that still hold something. */
  batches: Array<{ id: string; expiryDate: string | null }>;
};

const warningDays = 30;
const urgentDays = 7;

/** What is wrong with a product's stock at one location. A batch is good through its expiry date. */
export function findCauses(level: Level, today: string): Cause[] {
  const { quantity, minQuantity, maxQuantity } = level;
  const causes: Cause[] = [];
  const add = (type: Cause['type'], priority: Priority, batchId: string | null = null): void =>
    void causes.push({ type, priority, batchId });

  if (quantity === 0) add('out_of_stock', 'critical');
  else if (minQuantity !== null && quantity <= minQuantity)
    add('low_stock', quantity <= minQuantity / 2 ? 'high' : 'medium');
  else if (maxQuantity !== null && quantity > maxQuantity) add('overstock', 'low');

  for (const { id, expiryDate } of level.batches) {
    const daysLeft = expiryDate ? dayNumber(expiryDate) - dayNumber(today) : Infinity;
    if (daysLeft < 0) add('expired', 'critical', id);
    else if (daysLeft <= warningDays)
      add('expiry_warning', daysLeft <= urgentDays ? 'high' : 'medium', id);
  }
  return causes;
}
