import { describe, expect, test } from 'vitest';
import { installForRace, outcomesOf } from '#test/support/races.ts';
import { createStockroom } from '#test/support/stock.ts';

// Both winners would take the same receipt number and raise the same alert: those keys would hide the race.
const withoutKeyOf = (table) => `do $$ begin execute (
  select format('alter table ${table} drop constraint %I', conname)
  from pg_constraint where conrelid = '${table}'::regclass and contype = 'u'); end $$`;

describe('two tills and a write-off want the last item at once', () => {
  async function race(unguarded) {
    const app = await installForRace({ slowTable: 'stock_movements', unguarded });
    const { put, sell, take } = await createStockroom('basic', { app });
    await put(1);
    const tills = await outcomesOf([sell(1), sell(1)]);
    await put(1);
    return [tills, await outcomesOf([sell(1), take(1)])];
  }

  test('one gets it', async () => {
    const one = { ok: 1, INSUFFICIENT_STOCK: 1 };
    expect(await race()).toEqual([one, one]);
  });

  test('control: without the lock, both do', async () => {
    expect(await race(['transactions', 'stock_alerts'].map(withoutKeyOf))).toEqual([
      { ok: 2 },
      { ok: 2 },
    ]);
  });
});
