/** Those that can be recorded by hand. */
export const manualTypes = [
  'in',
  'out',
  'transfer',
  'adjustment',
  'damaged',
  'expired',
  'initial_stock',
  'purchase',
  'return',
  'sale',
  'service_consumption',
  'transfer_in',
  'transfer_out',
  'quality_control',
  'return_to_supplier',
] as const;
export type ManualType = (typeof manualTypes)[number];

export const movementTypes = [
  ...manualTypes,
  'inventory_adjustment',
  'purchase_order',
  'delivery_receipt',
] as const;
export type MovementType = (typeof movementTypes)[number];

export const directions: Record<ManualType, 'in' | 'out' | 'both' | 'either'> = {
  in: 'in',
  initial_stock: 'in',
  purchase: 'in',
  return: 'in',
  transfer_in: 'in',
  out: 'out',
  damaged: 'out',
  expired: 'out',
  sale: 'out',
  service_consumption: 'out',
  transfer_out: 'out',
  quality_control: 'out',
  return_to_supplier: 'out',
  transfer: 'both',
  adjustment: 'either',
};

/** In advanced mode these need a supplier and a document. */
export function involvesSupplier(type: MovementType): boolean {
  return type === 'purchase' || type === 'return_to_supplier';
}

/** These need a grade or a reason, and exist in advanced mode only. */
export function concernsQuality(type: MovementType): boolean {
  return type === 'quality_control' || type === 'return_to_supplier';
}

/** Goods that leave to be used should be fit for use, so these pass over expired batches. */
export function sparesExpired(type: MovementType): boolean {
  return ['sale', 'service_consumption', 'transfer', 'transfer_out'].includes(type);
}

export const qualityGrades = ['excellent', 'good', 'fair', 'poor', 'defective'] as const;
export type QualityGrade = (typeof qualityGrades)[number];

export function isFaulty(grade: QualityGrade | null | undefined): boolean {
  return grade === 'poor' || grade === 'defective';
}
