import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundCash } from '#commerce/finance/rules/totals.ts';
import { sum, vatInGross } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import { findFaults } from '#lifecycle/checks/server/find-faults.ts';
import { buyer } from '#test/support/invoices.ts';
import { billing } from '#test/support/samples.ts';
import { createTill, forints } from '#test/support/till.ts';

const sale = fc.record({
  step: fc.constant('sale'),
  lines: fc.array(
    fc.record({
      product: fc.nat(2),
      quantity: fc.integer({ min: 1, max: 4 }),
      price: fc.integer({ min: 1, max: 9999 }),
    }),
    { minLength: 1, maxLength: 4 },
  ),
  discountPercent: fc.constantFrom(0, 0, 7.5, 33.33, 100),
  vouchers: fc.subarray([0, 1, 2, 3, 4], { maxLength: 2 }),
  tip: fc.constantFrom(0, 333),
  share: fc.constantFrom(0, 0.37, 1),
  method: fc.constantFrom('card', 'later', 'voucher'),
  isInvoiced: fc.boolean(),
});
const followUp = fc.record({
  step: fc.constantFrom('storno', 'undo', 'refund', 'refund', 'balance'),
  pick: fc.nat(50),
});
const day = fc.array(fc.oneof(sale, followUp), { minLength: 25, maxLength: 25 });

const total = (rows, field) => sum(rows.map((row) => row[field]));

test('on any day the drawer, the transactions, the cards and the invoices agree', async () => {
  const done = {};
  await fc.assert(
    fc.asyncProperty(day, async (steps) => {
      const till = await createTill();
      const { api, locationId, item, giftCard, coupon } = till;
      await api.company.saveBilling(billing);
      const products = [
        await item(1),
        await item(1, { vatRate: 5 }),
        await item(1, { vatRate: 18 }),
      ];
      const vouchers = [
        await giftCard(9000),
        await giftCard(7001, { price: forints(6000) }),
        await giftCard(5000, { type: 'products', productIds: [products[0].productId] }),
        await coupon({ discount: 12.5, usageLimit: 2 }),
        await coupon({ type: 'amount', discount: forints(777) }),
      ];
      const sales = [];
      for (const step of steps) {
        // A refusal is a right answer too, and must leave everything as it was.
        await perform({ ...till, products, vouchers, sales }, step).then(
          (result) => result && (done[step.step] = true),
          (error) =>
            expect(error.code).toMatch(
              /^(VOUCHER_REFUSED|ALREADY_REVERSED|CANNOT_\w+|OVERPAYMENT|INSUFFICIENT_CASH|INVOICE_\w+)$/,
            ),
        );
      }

      const { data: books } = await api.transactions.list({
        rowsPerPage: 200,
        includeUndone: true,
        sortOrder: 'asc',
      });
      const payments = books.flatMap((entry) => entry.payments);
      for (const entry of books) {
        expect(entry.net + entry.vat).toBe(entry.gross);
        expect(total(entry.payments, 'amount')).toBe(entry.gross + entry.tip + entry.rounding);
        expect(total(entry.lines, 'gross')).toBe(entry.gross + entry.tip);
        expect(
          entry.lines.filter((line) => line.gross % 100 !== 0 || line.vat % 100 !== 0),
        ).toEqual([]);
      }
      expect(books.map(({ number }) => number)).toEqual(books.map((_, index) => index + 1));
      for (const family of groupBy(books, ({ saleId }) => saleId).values()) {
        const taxed = family.flatMap(({ lines }) => lines).filter(({ isTaxed }) => isTaxed);
        for (const [rate, lines] of groupBy(taxed, ({ vatRate }) => vatRate))
          expect(total(lines, 'vat')).toBe(vatInGross(total(lines, 'gross'), rate, 100));
      }

      const inCash = total(
        payments.filter(({ method }) => method === 'cash'),
        'amount',
      );
      const closed = await api.cashRegisters.close({
        locationId,
        actualBalance: forints(10_000) + inCash,
      });
      expect([closed.difference, total(closed.transactions, 'amount')]).toEqual([
        0,
        closed.actualBalance,
      ]);

      const cards = await Promise.all(
        vouchers.slice(0, 3).map(({ id }) => api.vouchers.get({ id })),
      );
      const spent =
        total(
          payments.filter(({ voucherId }) => voucherId),
          'amount',
        ) +
        total(
          books.flatMap(({ lines }) => lines),
          'covered',
        );
      expect(total(cards, 'amountStart') - total(cards, 'amount')).toBe(spent);
      expect(cards.filter(({ amount, amountStart }) => amount < 0 || amount > amountStart)).toEqual(
        [],
      );
      expect(forints(await till.outstanding('balances'))).toBe(total(books, 'owed'));

      const { data: invoices } = await api.invoices.list({ rowsPerPage: 200 });
      const counters = invoices
        .map(({ number }) => Number(/\d+$/.exec(number)[0]))
        .toSorted((first, second) => first - second);
      expect(counters).toEqual(counters.map((_, index) => index + 1));
      const invoiced = books.filter(({ saleId }) =>
        sales.some(({ id, invoiceId }) => id === saleId && invoiceId),
      );
      for (const field of ['vat', 'gross'])
        expect(total(invoices, field)).toBe(total(invoiced, field));
      expect(await till.inScope(findFaults)).toEqual([]);
    }),
    { numRuns: 6, seed: Number(process.env.SEED ?? 1), endOnFailure: true },
  );
  expect(Object.keys(done).toSorted()).toEqual(['balance', 'refund', 'sale', 'storno', 'undo']);
});

async function perform(till, step) {
  const { api, sales, products, vouchers, customer } = till;
  if (step.step === 'sale') {
    const items = step.lines.map(({ product, quantity, price }) => ({
      ...products[product],
      quantity,
      unitPrice: forints(price),
    }));
    const fields = {
      discountPercent: step.discountPercent,
      codes: step.vouchers.map((index) => vouchers[index].code),
      tips: [{ amount: forints(step.tip) }],
    };
    const { toPay, gross } = await till.quote(items, fields);
    const other = forints(Math.floor((toPay / 100) * step.share));
    const payments = [
      { method: step.method, amount: other },
      { method: 'cash', amount: roundCash(toPay - other, 'huf') + 5000 },
    ];
    const invoice = step.isInvoiced && gross > 0 ? { buyer } : null;
    return sales.push(
      await till.sell(items, payments, { ...fields, customerId: customer.id, invoice }),
    );
  }
  const current = await Promise.all(sales.map(({ id }) => api.transactions.get({ id })));
  const fitting = current.filter(
    ({ reversal, owed }) =>
      ({ undo: reversal === 'reversed', balance: owed > 0 })[step.step] ?? true,
  );
  const chosen = fitting[step.pick % fitting.length];
  if (!chosen) return false;
  if (step.step === 'storno') return till.storno(chosen, { stornoInvoice: true });
  if (step.step === 'undo') return api.sales.undoStorno(chosen);
  if (step.step === 'balance')
    return api.sales.payBalance({
      id: chosen.id,
      payments: [{ method: 'cash', amount: chosen.owed + 500 }],
    });
  return till.refund(chosen, [[step.pick % chosen.lines.length, step.pick % 2 ? 1 : undefined]]);
}
