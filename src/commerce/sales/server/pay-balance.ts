import { requireOwnLocation, requireWhole, tillAt } from '#commerce/cash-register/server/till.ts';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { settle } from '../rules/tender.ts';
import type { BalancePayment } from '../schemas.ts';
import { lockTill } from './make-sale.ts';

export async function payBalance(scope: Scope, request: BalancePayment): Promise<Transaction> {
  await lockTill(scope);
  const { id, name, purpose, owed, currency, customerId, ...sale } = await readTransaction(
    scope,
    request,
  );
  const { amount = owed, locationId = sale.locationId } = request;
  if (purpose !== 'sale' || owed === 0 || amount > owed)
    throw new AppError('OVERPAYMENT', { reason: 'balance' });
  requireWhole(amount, currency, 'amount');
  await tillAt(scope, { locationId, currency });
  await requireOwnLocation(scope, locationId);
  return postTransaction(scope, {
    ...settle(amount, request.payments, currency),
    purpose: 'balance',
    locationId,
    currency,
    customerId,
    lines: [lineOf({ kind: 'balance', name, gross: amount, settlesId: id })],
  });
}
