import { expect, test } from 'vitest';
import { weeklyTimes } from './weekly-times.ts';

test('neighbouring parts of the day join, and what is not chosen is not limited', () => {
  expect(weeklyTimes([], [])).toEqual([]);
  expect(weeklyTimes([6], [])).toEqual([{ weekday: 6, start: '00:00', end: '24:00' }]);
  expect(weeklyTimes([2], ['evening', 'afternoon'])).toEqual([
    { weekday: 2, start: '12:00', end: '24:00' },
  ]);
  expect(weeklyTimes([], ['morning', 'evening'])).toHaveLength(14);
});
