import { lockBooks, requireOwnLocation } from '#commerce/cash-register/server/till.ts';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { type PostedLine, postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { invoiceTransaction } from '#commerce/invoices/server/issue-invoice.ts';
import { takeStock } from '#commerce/stock/server/sell-stock.ts';
import { addEntries, type VoucherEntry } from '#commerce/vouchers/server/ledger.ts';
import { readVoucher } from '#commerce/vouchers/server/read-vouchers.ts';
import { createVoucher } from '#commerce/vouchers/server/save-voucher.ts';
import { percentOf, stepOf, vatInGross } from '#core/arithmetic.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { requireRight, type Scope } from '#platform/operations/scope.ts';
import { customerOptionSchema } from '#relations/customers/schemas.ts';
import { createCustomer } from '#relations/customers/server/save-customer.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import { settle } from '../rules/tender.ts';
import type { NewSale, Tender } from '../schemas.ts';
import { type PricedBasket, priceBasket } from './quote-sale.ts';
import { consumeForUnbooked, stockMoveOf } from './stock-move.ts';

/** Payment, vouchers, stock, the completed visit and the invoice: all of it, or nothing. */
export async function makeSale(scope: Scope, request: NewSale): Promise<Transaction> {
  await lockTill(scope);
  const basket = await priceBasket(scope, request);
  const { till, bill, tendered } = basket;
  const { locationId, currency } = till;
  const { revenueTypeId, description, invoice } = request;
  const customerId = (await buyerOf(scope, request)) ?? bill?.customerId ?? null;
  await requireLive(scope, 'revenueTypes', revenueTypeId ? [revenueTypeId] : [], 'revenueTypeId');
  if (scope.actor.kind === 'employee' && !bill) await requireOwnLocation(scope, locationId);

  // A transfer that is on its way is owed until it arrives, so that its failing undoes nothing.
  const promised = tendered.map((tender): Tender =>
    isAwaited(tender) ? { ...tender, method: 'later' } : tender,
  );
  if (!customerId && promised.some(({ method, amount }) => method === 'later' && amount > 0))
    throw invalidField('customerId', 'customerForBalance');
  const { payments, ...settled } = settle(basket.toPay, promised, currency);

  const sale = await postTransaction(scope, {
    ...settled,
    purpose: 'sale',
    locationId,
    currency,
    customerId,
    revenueTypeId,
    description,
    guestName: customerId ? null : (request.guestName ?? bill?.customerName),
    appointmentId: bill?.appointmentId,
    participantId: bill?.participantId,
    lines: await withCommission(scope, await withNewCards(scope, basket, customerId), currency),
    payments: [...payments, ...basket.prepaid],
  });
  await addEntries(scope, await voucherEntries(scope, sale, basket), sale);
  await takeStock(scope, stockMoveOf(sale));
  await consumeForUnbooked(scope, sale);

  for (const { amount } of tendered.filter(isAwaited))
    await postTransaction(scope, {
      purpose: 'balance',
      status: 'pending',
      locationId,
      currency,
      customerId,
      lines: [lineOf({ kind: 'balance', name: sale.name, gross: amount, settlesId: sale.id })],
      payments: [{ method: 'transfer', amount, voucherId: null }],
    });
  await invoiceIfAsked(scope, sale, invoice);
  return readTransaction(scope, sale);
}

/** Money can complete a visit or change its mark, so the calendar is locked before the books. */
export async function lockTill(scope: Scope): Promise<void> {
  await lockTime(scope);
  await lockBooks(scope);
}

export async function invoiceIfAsked(
  scope: Scope,
  { id }: Transaction,
  request: NewSale['invoice'],
): Promise<void> {
  if (!request) return;
  if (scope.actor.kind === 'employee') requireRight(scope.actor, 'invoices.create');
  await invoiceTransaction(scope, { ...request, transactionId: id }, 'invoice.');
}

function isAwaited({ method, pending, amount }: Tender): boolean {
  return method === 'transfer' && pending === true && amount > 0;
}

async function buyerOf(
  scope: Scope,
  { customerId, customer }: NewSale,
): Promise<string | undefined> {
  if (customerId) await requireLive(scope, 'customers', [customerId], 'customerId');
  if (customerId || !customer) return customerId ?? undefined;
  if (scope.actor.kind === 'employee') requireRight(scope.actor, 'customers.create');
  try {
    return (await createCustomer(scope, customer)).id;
  } catch (error) {
    const existing =
      error instanceof AppError && customerOptionSchema.safeParse(error.data.customer).data;
    if (existing) return existing.id;
    throw error;
  }
}

async function withNewCards(
  scope: Scope,
  { lines, till }: PricedBasket,
  customerId: string | null,
): Promise<PostedLine[]> {
  const posted: PostedLine[] = [];
  for (const { giftCard, ...line } of lines) {
    const card =
      giftCard &&
      (await createVoucher(scope, {
        ...giftCard,
        kind: 'giftCard',
        forSale: true,
        amountStart: line.gross,
        currency: till.currency,
        customerId: giftCard.ownerName ? null : customerId,
      }));
    posted.push(card ? { ...line, voucherId: card.id } : line);
  }
  return posted;
}

/** On the line's net value after discounts. What a gift card covers counts, because the work was done. */
async function withCommission(
  scope: Scope,
  lines: PostedLine[],
  currency: string,
): Promise<PostedLine[]> {
  const employees = await scope.db
    .selectFrom('employees')
    .select([
      'id',
      'serviceCommission as service',
      'serviceCommission as event',
      'productCommission as product',
    ])
    .where(
      isAnyOf(
        'id',
        lines.flatMap(({ employeeId }) => employeeId ?? []),
      ),
    )
    .execute();
  const step = stepOf(currency);
  return lines.map((line) => {
    const { kind, net, covered, vatRate } = line;
    const rates = employees.find(({ id }) => id === line.employeeId);
    if (!rates || (kind !== 'service' && kind !== 'event' && kind !== 'product')) return line;
    const base = net + covered - vatInGross(covered, vatRate, step);
    return { ...line, commissionRate: rates[kind], commission: percentOf(base, rates[kind], step) };
  });
}

async function voucherEntries(
  scope: Scope,
  { lines }: Transaction,
  { applied }: PricedBasket,
): Promise<VoucherEntry[]> {
  const entries = applied.flatMap(
    ({ voucher: { id: voucherId, kind }, amounts, covered }): VoucherEntry[] =>
      kind === 'coupon'
        ? [{ voucherId, type: 'redemption', amount: -1 }]
        : lines.flatMap(({ id: lineId }, index): VoucherEntry[] =>
            amounts[index]
              ? [
                  {
                    voucherId,
                    lineId,
                    type: 'redemption',
                    amount: -amounts[index],
                    covered: 0 - (covered[index] ?? 0),
                  },
                ]
              : [],
          ),
  );
  for (const { id: lineId, voucherId } of lines) {
    if (!voucherId) continue;
    const { amountStart } = await readVoucher(scope, { id: voucherId });
    entries.push({ voucherId, lineId, type: 'issue', amount: amountStart || 1 });
  }
  return entries;
}
