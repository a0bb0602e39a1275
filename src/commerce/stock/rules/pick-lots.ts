import { tidy } from './quantities.ts';

/** Stock of one batch, or with no `batchId` the part of a level that is in none. */
export type Lot = {
  batchId: string | null;
  batchNumber: string | null;
  expiryDate: string | null;
  quantity: number;
};

export const noBatch = { batchId: null, batchNumber: null, expiryDate: null };

/** Earliest expiry first. Given `today`, what has expired is left until nothing else remains. */
export function inOrderOfUse(lots: readonly Lot[], today?: string): Lot[] {
  const rank = ({ expiryDate }: Lot): string => {
    if (expiryDate === null) return '2';
    return `${today && expiryDate < today ? 3 : 1} ${expiryDate}`;
  };
  return lots.toSorted((first, second) => rank(first).localeCompare(rank(second)));
}

/** Takes from each lot in turn. The result holds less than `wanted` if the lots do. */
export function pickLots<Held extends Lot>(lots: readonly Held[], wanted: number): Held[] {
  let left = wanted;
  return lots.flatMap((lot) => {
    const quantity = Math.min(left, lot.quantity);
    left = tidy(left - quantity);
    return quantity > 0 ? [{ ...lot, quantity }] : [];
  });
}
