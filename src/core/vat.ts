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

export type ResolvedVat = {
  vatRate: number;
  vatCategory: VatCategory;
  vatExemptionReason: string | null;
};

/** Fills in from the company's terms what something leaves open. */
export function resolveVat(
  own: VatTerms,
  company: { baseVat: number; vatCategory: VatCategory; vatExemptionReason: string | null },
): ResolvedVat {
  const vatRate = own.vatRate ?? company.baseVat;
  const vatCategory = categoryFor(vatRate, own.vatCategory ?? company.vatCategory);
  const inherited = vatCategory === company.vatCategory ? company.vatExemptionReason : null;
  return {
    vatRate,
    vatCategory,
    vatExemptionReason: vatCategory === 'S' ? null : (own.vatExemptionReason ?? inherited),
  };
}
