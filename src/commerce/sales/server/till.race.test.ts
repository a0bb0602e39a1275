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
