import { expect, test } from 'vitest';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { reminderTimes } from './reminder-times.ts';

const night = {
  hasQuietHours: true,
  quietFrom: '21:00',
  quietUntil: '08:00',
  timeZone: 'Europe/Budapest',
};

test.each([
  ['2027-03-02T10:00+01:00', 1440, {}, '2027-03-01T10:00'],
  ['2027-03-02T22:00+01:00', 1440, {}, '2027-03-02T08:00'],
  ['2027-03-02T08:00+01:00', 120, {}, '2027-03-01T20:30'],
  ['2027-03-02T08:00+01:00', 120, { hasQuietHours: false }, '2027-03-02T06:00'],
  ['2027-03-02T15:00+01:00', 120, { quietFrom: '12:00', quietUntil: '14:00' }, '2027-03-02T14:00'],
  ['2027-03-28T10:00+02:00', 360, {}, '2027-03-28T08:00'],
])('%s, %i minutes before, with %o: %s', (start, minutes, hours, expected) => {
  const [time] = reminderTimes(epochMinute(start), [minutes], { ...night, ...hours });
  expect(formatInZone(night.timeZone, time).slice(0, 16)).toBe(expected);
});
