import { expect, test } from 'vitest';
import { adminRights, menus, readingRights } from './rights.ts';

test('without a subscription, the rights to read and export are left', () => {
  const left = readingRights(adminRights);
  expect(left).toEqual(expect.arrayContaining(menus.map((menu) => `${menu}.view`)));
  expect(left).toEqual(
    expect.arrayContaining(adminRights.filter((right) => right.endsWith('.export'))),
  );
  for (const right of ['customers.edit', 'calendar.create', 'finance.sell', 'home.openCash'])
    expect(left).not.toContain(right);
});
