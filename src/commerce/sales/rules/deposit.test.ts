import { expect, test } from 'vitest';
import { onlineDeposit } from './deposit.ts';

test('adding a service with a deposit of its own never lowers the deposit', () => {
  const inFull = { depositAmount: null, depositPercent: 100 };
  const [cut, colour] = [
    { price: 999_000, deposit: 0 },
    { price: 2_000_000, deposit: 500_000 },
  ];
  expect(onlineDeposit([cut], inFull, 'huf')).toBe(999_000);
  expect(onlineDeposit([cut, colour], inFull, 'huf')).toBe(1_499_000);
});
