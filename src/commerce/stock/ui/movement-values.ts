import { pickKeys } from '#core/collections.ts';
import {
  concernsQuality,
  directions,
  involvesSupplier,
  type ManualType,
  manualTypes,
} from '../rules/movement-types.ts';
import type { NewMovement } from '../schemas.ts';

/** The dialog keeps one location, and what was typed for every type. */
export type MovementValues = NewMovement & { locationId: string; isDecrease: boolean };

export const blankMovement = {
  quantity: 1,
  isDecrease: false,
  toLocationId: null,
  unitPrice: null,
  supplierId: null,
  batchNumber: '',
  expiryDate: null,
  qualityGrade: null,
  defectReason: '',
  reference: '',
  notes: '',
  documentationRequired: false,
  purchaseOrderNumber: '',
  deliveryNoteNumber: '',
  invoiceNumber: '',
};

/** In advanced mode new goods come with documents, and so as a purchase. */
export function offeredTypes(isAdvanced: boolean, hasSeveralLocations: boolean): ManualType[] {
  return manualTypes.filter((type) => {
    if (type === 'transfer') return hasSeveralLocations;
    return isAdvanced ? type !== 'in' : !involvesSupplier(type) && !concernsQuality(type);
  });
}

export function isIncoming({ type, isDecrease }: MovementValues): boolean {
  return directions[type] === 'either' ? !isDecrease : directions[type] === 'in';
}

export function asksDefect({ type }: MovementValues): boolean {
  return concernsQuality(type) || type === 'purchase';
}

/** Only the fields that the chosen type shows. */
export function toMovement(values: MovementValues): NewMovement {
  const { type, productId, quantity, locationId, unitPrice } = values;
  const keys = ['batchNumber', 'expiryDate', 'reference', 'notes', 'documentationRequired'];
  if (involvesSupplier(type))
    keys.push('supplierId', 'purchaseOrderNumber', 'deliveryNoteNumber', 'invoiceNumber');
  if (asksDefect(values)) keys.push('qualityGrade', 'defectReason');
  if (type === 'transfer') keys.push('toLocationId');
  return {
    ...pickKeys(values, keys),
    ...(isIncoming(values)
      ? { toLocationId: locationId, unitPrice }
      : { fromLocationId: locationId }),
    type,
    productId,
    quantity,
  };
}
