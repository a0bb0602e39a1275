type Usage = { inRepair: number; inUse: ReadonlyArray<{ quantity: number }> };

/** How many are at a location or in repair. The rest of the total is in stock. */
export function quantityTaken({ inRepair, inUse }: Usage): number {
  return inUse.reduce((sum, { quantity }) => sum + quantity, inRepair);
}
