import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { LedgerEntry, Voucher } from '../schemas.ts';
import { findVouchers, timesIssued, voucherSubjects } from './read-vouchers.ts';
import { readVoucherSettings } from './settings.ts';

export type VoucherEntry = Pick<LedgerEntry, 'type' | 'amount'> & {
  voucherId: string;
  covered?: number;
  lineId?: string | null;
};

/** Writes to the ledger, and refuses what would overdraw a card, pass a limit, take what is held or sell one twice. Lock the books first. */
export async function addEntries(
  scope: Scope,
  entries: readonly VoucherEntry[],
  transaction?: { id: string; saleId: string },
): Promise<void> {
  if (entries.length === 0) return;
  await scope.db
    .insertInto('voucherEntries')
    .values(
      entries.map(({ voucherId, type, amount, covered, lineId }) => ({
        voucherId,
        type,
        amount,
        covered,
        lineId,
        transactionId: transaction?.id,
        saleId: transaction?.saleId,
        createdAt: scope.now.toISOString(),
      })),
    )
    .execute();

  for (const [id, own] of groupBy(entries, ({ voucherId }) => voucherId)) {
    const totalOf = (type: VoucherEntry['type']): number =>
      sum(own.filter((entry) => entry.type === type).map(({ amount }) => amount));
    if (totalOf('issue') > 0) await startValidity(scope, id);
    if (transaction && totalOf('issue') !== 0) await followSale(scope, id, totalOf('issue') > 0);
    // A free coupon may have been deleted since its use.
    const [after] = await findVouchers(scope, sql`vouchers.id = ${id}`);
    if (!after) continue;
    const voucherCode = after.code;
    const isOverused = totalOf('redemption') < 0 && after.uses > (after.usageLimit ?? Infinity);
    if (after.amount < 0 || isOverused || (!after.issued && after.uses > 0))
      throw new AppError('VOUCHER_REFUSED', {
        voucherCode,
        reason: totalOf('issue') < 0 ? 'spent' : 'usedUp',
      });
    const takesHeldUse =
      totalOf('redemption') < 0 && after.uses + after.heldUses > (after.usageLimit ?? Infinity);
    if (takesHeldUse || after.amount < after.heldAmount || (!after.issued && after.heldUses > 0))
      throw new AppError('VOUCHER_REFUSED', { voucherCode, reason: 'held' });
    if (transaction || totalOf('issue') === 0) await recordVoucher(scope, 'posted', { after });
  }
}

/** The entries of one transaction, or with `saleId` those of a sale and all its reversals. */
export function findEntries(
  scope: Scope,
  column: 'transactionId' | 'saleId',
  id: string,
): Promise<Array<Required<VoucherEntry>>> {
  return scope.db
    .selectFrom('voucherEntries')
    .select(['voucherId', 'type', 'amount', 'covered', 'lineId'])
    .where(column, '=', id)
    .orderBy('position')
    .execute();
}

/** The change record never holds a card's code, which is as good as money. */
export async function recordVoucher(
  scope: Scope,
  verb: string,
  states: { before?: Voucher; after?: Voucher },
): Promise<void> {
  const voucher = states.after ?? states.before;
  if (!voucher) return;
  const masked = (state?: Voucher): Voucher | undefined =>
    state?.kind === 'giftCard' ? { ...state, code: state.code.slice(-4) } : state;
  await recordChange(scope, voucherSubjects[voucher.kind], {
    verb,
    id: voucher.id,
    customerId: voucher.customerId,
    before: masked(states.before),
    after: masked(states.after),
  });
}

/** Whoever bought a virtual card still knows its code, so taking it back switches it off. A physical one returns to the shelf. */
async function followSale(scope: Scope, id: string, active: boolean): Promise<void> {
  await scope.db
    .updateTable('vouchers')
    .set({ active })
    .where('id', '=', id)
    .where('physical', '=', false)
    .execute();
}

/** A card with no last day of its own gets one from the day on which it is issued. */
async function startValidity(scope: Scope, id: string): Promise<void> {
  const { name, times, kind, validityEnd, startDate } = await scope.db
    .selectFrom('vouchers')
    .select(['name', 'kind', 'validityEnd', 'startDate', timesIssued.as('times')])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (times > 1) throw new AppError('NOT_FOR_SALE', { name, reason: 'sold' });
  const { validityMonths: months } = await readVoucherSettings(scope);
  if (kind === 'coupon' || validityEnd || !months) return;
  const today = await todayAt(scope);
  const from = Temporal.PlainDate.from(startDate && startDate > today ? startDate : today);
  await scope.db
    .updateTable('vouchers')
    .set({ validityEnd: from.add({ months }).toString() })
    .where('id', '=', id)
    .execute();
}
