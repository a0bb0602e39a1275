import { invalidField } from './errors.ts';

/** The codes of EN 16931. */
export const vatCategories = ['S', 'Z', 'E', 'AE', 'K', 'G', 'O'] as const;
export type VatCategory = (typeof vatCategories)[number];

type VatTerms = {
  vatRate?: number;
  vatCategory?: VatCategory | null;
  vatExemptionReason?: string | null;
};

/** Refuses a rate or a missing reason that contradicts the category. */
export function checkVat(
  { vatRate, vatCategory, vatExemptionReason }: VatTerms,
  rateField = 'vatRate',
): void {
  if (!vatCategory) return;
  if (vatCategory === 'S' && vatRate === 0) throw invalidField(rateField, 'standardVatRate');
  if (vatCategory !== 'S' && vatRate !== 0) throw invalidField(rateField, 'untaxedVatRate');
  if (vatCategory === 'E' && !vatExemptionReason)
    throw invalidField('vatExemptionReason', 'required');
}

/** The category that goes with a new rate when none is chosen: the present one, if it still fits. */
export function categoryFor(vatRate: number, present: VatCategory): VatCategory {
  if (vatRate > 0) return 'S';
  return present === 'S' ? 'Z' : present;
}
