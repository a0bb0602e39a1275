import { describe, expect, test } from 'vitest';
import { installForRace, outcomesOf } from '#test/support/races.ts';
import { createStockroom } from '#test/support/stock.ts';

describe('two tills sell the last item at once', () => {
  async function race(unguarded) {
    const app = await installForRace({ slowTable: 'stock_movements', unguarded });
    const { put, sell } = await createStockroom('basic', { app });
    await put(1);
    return outcomesOf([sell(1), sell(1)]);
  }

  test('one is sold', async () => {
    expect(await race()).toEqual({ ok: 1, INSUFFICIENT_STOCK: 1 });
  });

  test('control: without the lock, both are', async () => {
    expect(await race([])).toEqual({ ok: 2 });
  });
});
