import { expect, test } from 'vitest';
import { changesFromDrag } from './drag.ts';

const appointment = {
  id: 'visit',
  version: 3,
  start: '2027-03-27T10:00:00+01:00',
  items: [
    {
      id: 'cut',
      serviceId: 's1',
      employeeId: 'anna',
      start: '2027-03-27T10:00:00+01:00',
      durationMinutes: 30,
    },
    {
      id: 'nails',
      serviceId: 's2',
      employeeId: 'bea',
      start: '2027-03-27T10:30:00+01:00',
      durationMinutes: 60,
    },
  ],
};

test('dragging a day on, across a clock change, keeps the wall-clock time', () => {
  expect(
    changesFromDrag(
      appointment,
      { itemId: 'nails', movedMinutes: 1440, grownMinutes: 0 },
      'Europe/Budapest',
    ).start,
  ).toBe('2027-03-28T10:00:00+02:00');
});

test('a new column and a new length apply to the dragged service alone', () => {
  expect(
    changesFromDrag(
      appointment,
      { itemId: 'nails', movedMinutes: 0, grownMinutes: 15, employeeId: 'cili' },
      'Europe/Budapest',
    ),
  ).toEqual({
    id: 'visit',
    version: 3,
    start: appointment.start,
    items: [
      { id: 'cut', serviceId: 's1', employeeId: 'anna' },
      { id: 'nails', serviceId: 's2', employeeId: 'cili', durationMinutes: 75 },
    ],
  });
});
