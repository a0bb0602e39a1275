import { expect, test } from 'vitest';
import { createInvoicingSalon } from '#test/support/invoices.ts';
import { installForRace, outcomesOf } from '#test/support/races.ts';

test('50 simultaneous invoices get 50 consecutive numbers', async () => {
  const { sell, invoiceOf } = await createInvoicingSalon();
  const sales = await Promise.all(Array.from({ length: 50 }, () => sell()));
  const invoices = await Promise.all(sales.map((sale) => invoiceOf(sale)));
  expect(
    invoices.map(({ number }) => number).toSorted((first, second) => first.localeCompare(second)),
  ).toEqual(sales.map((_, index) => `INV-2027-${String(index + 1).padStart(4, '0')}`));
});

test.each([
  ['a sale drafted at two desks at once has one draft', undefined, { ok: 1, ALREADY_INVOICED: 1 }],
  ['control: without the lock it has two', [], { ok: 2 }],
])('%s', async (_name, unguarded, outcomes) => {
  const app = await installForRace({ slowTable: 'invoices', unguarded });
  const { sell, invoiceOf } = await createInvoicingSalon({ app });
  const sale = await sell();
  expect(await outcomesOf([1, 2].map(() => invoiceOf(sale, { draft: true })))).toEqual(outcomes);
});
