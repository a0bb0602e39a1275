import { tillAt } from '#commerce/cash-register/server/till.ts';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import { postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { coveredPart } from '#commerce/vouchers/rules/status.ts';
import type { Voucher } from '#commerce/vouchers/schemas.ts';
import { addEntries } from '#commerce/vouchers/server/ledger.ts';
import { readVoucher } from '#commerce/vouchers/server/read-vouchers.ts';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { lockTill } from './make-sale.ts';

/** Empties an expired card. What was paid for and is not yet revenue becomes revenue now, outside VAT. */
export async function writeOffCard(
  scope: Scope,
  { id, locationId }: { id: string; locationId: string },
): Promise<Voucher> {
  await lockTill(scope);
  const card = await readVoucher(scope, { id, kind: 'giftCard' });
  const { name, currency, customerId, amount, validityEnd } = card;
  const { today } = await tillAt(scope, { locationId });
  if (amount === 0 || (validityEnd ?? today) >= today)
    throw new AppError('VOUCHER_REFUSED', { reason: 'notExpired' });
  const covered = coveredPart(card, amount);
  const gross = amount - covered;
  const transaction = await postTransaction(scope, {
    purpose: 'expiry',
    locationId,
    currency,
    customerId,
    lines: [lineOf({ kind: 'expiry', name, gross, covered, unitPrice: amount })],
    payments: [{ method: 'voucher', amount: gross, voucherId: id }],
  });
  await addEntries(
    scope,
    [{ voucherId: id, type: 'expiry', amount: -amount, covered: 0 - covered }],
    transaction,
  );
  return readVoucher(scope, { id });
}
