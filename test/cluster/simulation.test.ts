import { expect, test } from 'vitest';
import { newDatabaseUrl } from '#test/support/installation.ts';
import { simulate } from '#test/support/simulation.ts';

test('through kills, cut connections and failing providers, all that was acknowledged exists once', async () => {
  const { counts, faults, check } = await simulate({
    databaseUrl: await newDatabaseUrl(),
    seed: 1,
    operations: 400,
    kills: 2,
  });
  expect([faults, check.stderr, check.code]).toEqual([[], '', 0]);
  expect(counts).toMatchObject({ kills: 2, cuts: 2 });
  expect(
    Math.min(counts.mailFailures, counts.smsFailures, counts.billingoFailures),
  ).toBeGreaterThan(0);
  expect(Object.keys(counts)).toEqual(
    expect.arrayContaining([
      ...['booking', 'move', 'cancellation', 'sale', 'storno', 'stock'].map(
        (kind) => `${kind} done`,
      ),
      'booking SLOT_UNAVAILABLE',
    ]),
  );
});
