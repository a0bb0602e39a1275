import { describe, expect, test } from 'vitest';
import { installForRace, outcomesOf } from '#test/support/races.ts';
import { createTill } from '#test/support/till.ts';

describe('a card holding 3,000 is used at two tills at once', () => {
  async function race(unguarded) {
    // The change is recorded after the balance is checked, and before the commit.
    const app = await installForRace({
      slowTable: 'changes',
      when: "new.type = 'giftCard.posted'",
      unguarded,
    });
    const { sell, item, giftCard, onCard } = await createTill({ app });
    const [gift, line] = [await giftCard(3000), await item(3000)];
    const outcomes = await outcomesOf([1, 2].map(() => sell([line], [], { codes: [gift.code] })));
    return [outcomes, await onCard(gift)];
  }

  test('it pays once', async () => {
    expect(await race()).toEqual([{ ok: 1, VOUCHER_REFUSED: 1 }, 0]);
  });

  test('control: without the locks, it pays twice', async () => {
    expect(
      await race(['alter table transactions drop constraint transactions_company_id_number_key']),
    ).toEqual([{ ok: 2 }, -3000]);
  });
});

test('two people who change different settings at once both keep their change', async () => {
  const app = await installForRace({ slowTable: 'changes', when: "new.type like '%Settings.%'" });
  const { orders, vouchers } = (await createTill({ app })).api;
  await Promise.all([
    orders.saveSettings({ isOpen: false }),
    orders.saveSettings({ sellsGiftCards: true }),
    vouchers.saveSettings({ giftCardTax: 'whenSold' }),
    vouchers.saveSettings({ validityMonths: 6 }),
  ]);
  expect([await orders.settings(), await vouchers.settings()]).toEqual([
    { isOpen: false, sellsGiftCards: true, payAtPickUp: true },
    { giftCardTax: 'whenSold', validityMonths: 6 },
  ]);
});
