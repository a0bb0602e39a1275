import { lock } from '#platform/database/locks.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { VoucherSettings } from '../schemas.ts';
import { voucherSubjects } from './read-vouchers.ts';

export async function readVoucherSettings(scope: Scope): Promise<VoucherSettings> {
  const stored = scope.db.selectFrom('voucherSettings').select(['giftCardTax', 'validityMonths']);
  return (await stored.executeTakeFirst()) ?? { giftCardTax: 'byType', validityMonths: 12 };
}

export async function saveVoucherSettings(
  scope: Scope,
  changes: Partial<VoucherSettings>,
): Promise<VoucherSettings> {
  await lock(scope, 'voucher settings');
  const before = await readVoucherSettings(scope);
  const after = { ...before, ...changes };
  await scope.db
    .insertInto('voucherSettings')
    .values(after)
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(after))
    .execute();
  const subject = { ...voucherSubjects.giftCard, name: 'voucherSettings' };
  await recordChange(scope, subject, { verb: 'updated', id: scope.companyId, before, after });
  return after;
}
