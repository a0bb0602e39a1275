const pieceUnits = ['pc', 'box', 'pack', 'set', 'bottle', 'tube'] as const;
export const units = [
  ...pieceUnits,
  'ml',
  'l',
  'g',
  'kg',
  'm',
  'cm',
  'hour',
  'day',
  'month',
  'year',
] as const;
export type Unit = (typeof units)[number];

/** Such a unit takes whole numbers. */
export function isPiece(unit: Unit): boolean {
  return pieceUnits.some((piece) => piece === unit);
}

/** What a service measures a product in: millilitres of a 500 ml bottle. */
export function usageUnit(product: { unit: Unit; content?: { unit: Unit } | null }): Unit {
  return product.content?.unit ?? product.unit;
}
