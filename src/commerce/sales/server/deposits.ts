import { requireWhole } from '#commerce/cash-register/server/till.ts';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { type Posting, postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { followForfeit } from '#commerce/invoices/server/correct-advances.ts';
import { spread, stepOf, sum } from '#core/arithmetic.ts';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isStanding, remainingLines } from '../rules/remaining.ts';
import { settle } from '../rules/tender.ts';
import type { DepositReturn, NewDeposit, VisitRequest } from '../schemas.ts';
import { invoiceIfAsked, lockTill } from './make-sale.ts';
import { requireOpen } from './quote-sale.ts';
import { readBill, type VisitBill } from './read-bill.ts';
import { refundLines } from './refund.ts';
import { refundsOf } from './storno.ts';

/** Money held for a visit. It is no revenue until the sale that uses it. */
export async function takeDeposit(
  scope: Scope,
  { amount, payments, invoice, ...visit }: NewDeposit,
): Promise<Transaction> {
  await lockTill(scope);
  const bill = await readBill(scope, visit);
  const { currency } = bill;
  requireOpen(bill);
  requireWhole(amount, currency, 'amount');
  if (bill.deposit + amount > bill.priceLeft)
    throw new AppError('OVERPAYMENT', { reason: 'price' });
  // Each part keeps its service's VAT terms, for an advance invoice.
  const parts = spread(
    amount,
    bill.lines.map(({ gross }) => gross),
    stepOf(currency),
  );
  const lines = bill.lines.map(({ name, vatRate, vatCategory, vatExemptionReason }, index) =>
    lineOf({
      kind: 'deposit',
      name,
      vatRate,
      vatCategory,
      vatExemptionReason,
      gross: parts[index] ?? 0,
    }),
  );
  const deposit = await postTransaction(scope, {
    ...partiesOf(bill),
    ...settle(amount, payments, currency),
    purpose: 'deposit',
    lines: lines.filter(({ gross }) => gross > 0),
  });
  await invoiceIfAsked(scope, deposit, invoice);
  return readTransaction(scope, deposit);
}

/** Keeps what is held, as revenue outside VAT. */
export async function forfeitDeposit(scope: Scope, visit: VisitRequest): Promise<Transaction> {
  const bill = await lockHeld(scope, visit);
  if (bill.isOpen) throw new AppError('DEPOSIT_IN_USE');
  const forfeit = await postTransaction(scope, {
    ...partiesOf(bill),
    purpose: 'forfeit',
    lines: [lineOf({ kind: 'forfeit', name: bill.lines[0]?.name ?? '', gross: bill.deposit })],
    payments: [{ method: 'deposit', amount: bill.deposit, voucherId: null }],
  });
  await followForfeit(scope, forfeit.id);
  return readTransaction(scope, forfeit);
}

/** Gives back what is held, as refunds of the latest deposits. */
export async function returnDeposit(
  scope: Scope,
  { reason, method, ...visit }: DepositReturn,
): Promise<{ data: Transaction[] }> {
  const bill = await lockHeld(scope, visit);
  const data: Transaction[] = [];
  let left = bill.deposit;
  for (const { id, lines, purpose } of bill.transactions.filter(isStanding).toReversed()) {
    if (left === 0 || purpose !== 'deposit') continue;
    const remaining = remainingLines(lines, await refundsOf(scope, id)).map(({ gross }) => gross);
    const amounts = spread(Math.min(left, sum(remaining)), remaining, stepOf(bill.currency));
    const parts = lines
      .map((line, index) => ({ lineId: line.id, amount: amounts[index] }))
      .filter(({ amount }) => amount);
    data.push(await refundLines(scope, { id, reason, method, lines: parts }));
    left -= sum(amounts);
  }
  return { data };
}

async function lockHeld(scope: Scope, visit: VisitRequest): Promise<VisitBill> {
  await lockTill(scope);
  const bill = await readBill(scope, visit);
  if (bill.deposit === 0) throw new AppError('NO_DEPOSIT');
  return bill;
}

function partiesOf(bill: VisitBill): Omit<Posting, 'purpose' | 'lines' | 'payments'> {
  const { locationId, currency, customerId, appointmentId, participantId } = bill;
  return {
    locationId,
    currency,
    customerId,
    appointmentId,
    participantId,
    guestName: customerId ? null : bill.customerName,
  };
}
