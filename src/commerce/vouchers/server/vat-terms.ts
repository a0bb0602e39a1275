import { type ResolvedVat, resolveVat } from '#core/vat.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Voucher } from '../schemas.ts';

/** The different VAT terms of what a voucher names, the highest rate first. If it names nothing, the company's. */
export async function vatTermsOf(
  scope: Scope,
  { serviceIds, productIds }: Pick<Voucher, 'serviceIds' | 'productIds'>,
): Promise<ResolvedVat[]> {
  const company = await readCompany(scope);
  const columns = ['vatRate', 'vatCategory', 'vatExemptionReason'] as const;
  const named = await scope.db
    .selectFrom('services')
    .select(columns)
    .where(isAnyOf('id', serviceIds))
    .union(scope.db.selectFrom('products').select(columns).where(isAnyOf('id', productIds)))
    .execute();
  const terms = (named.length > 0 ? named : [{}]).map((own) => resolveVat(own, company));
  return [...new Map(terms.map((each) => [JSON.stringify(each), each])).values()].toSorted(
    (first, second) => second.vatRate - first.vatRate,
  );
}
