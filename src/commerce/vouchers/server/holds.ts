// What an unpaid order has been promised cannot be spent elsewhere. Lock the books first.
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { recordVoucher } from './ledger.ts';
import { findVouchers } from './read-vouchers.ts';

/** A hold takes one use, and of a gift card its `amount` too. */
export type Hold = { voucherId: string; amount: number };

export async function holdVouchers(scope: Scope, orderId: string, holds: Hold[]): Promise<void> {
  if (holds.length === 0) return;
  await scope.db
    .insertInto('voucherHolds')
    .values(holds.map((hold) => ({ ...hold, orderId })))
    .execute();
  await announce(scope, holds);
}

export async function releaseVouchers(scope: Scope, orderId: string): Promise<void> {
  const holds = await scope.db
    .deleteFrom('voucherHolds')
    .where('orderId', '=', orderId)
    .returning(['voucherId', 'amount'])
    .execute();
  if (holds.length > 0) await announce(scope, holds);
}

async function announce(scope: Scope, holds: Hold[]): Promise<void> {
  const ids = holds.map(({ voucherId }) => voucherId);
  for (const after of await findVouchers(scope, isAnyOf('vouchers.id', ids)))
    await recordVoucher(scope, 'posted', { after });
}
