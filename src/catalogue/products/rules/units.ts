const pieceUnits = ['pc', 'box', 'pack', 'set', 'bottle', 'tube'] as const;
const symbols = ['ml', 'l', 'g', 'kg', 'm', 'cm'] as const;
export const units = [...pieceUnits, ...symbols, 'hour', 'day', 'month', 'year'] as const;
export type Unit = (typeof units)[number];
type UnitSymbol = (typeof symbols)[number];

/** Such a unit takes whole numbers. */
export function isPiece(unit: Unit): boolean {
  return pieceUnits.some((piece) => piece === unit);
}

/** The message that names a unit after a quantity, which is its `count`. A symbol has no plural. */
export function countedKey(
  unit: Unit,
): `units.${UnitSymbol}` | `counted.${Exclude<Unit, UnitSymbol>}` {
  return isSymbol(unit) ? `units.${unit}` : `counted.${unit}`;
}

function isSymbol(unit: Unit): unit is UnitSymbol {
  return symbols.some((symbol) => symbol === unit);
}

/** What a service measures a product in: millilitres of a 500 ml bottle. */
export function usageUnit(product: { unit: Unit; content?: { unit: Unit } | null }): Unit {
  return product.content?.unit ?? product.unit;
}
