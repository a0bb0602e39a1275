import { expect, test } from 'vitest';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';

async function withBlock() {
  const salon = await createSalon();
  return {
    ...salon,
    block: {
      locationId: salon.locationId,
      employeeId: salon.employee.id,
      type: 'break',
      start: tuesday('12:00'),
      end: tuesday('13:00'),
    },
  };
}

test('leave of many days holds every one of them, until it is removed', async () => {
  const { api, block, slots, locationId } = await withBlock();
  const leave = await api.blocks.create({
    ...block,
    type: 'leave',
    end: '2027-03-12T10:00:00+01:00',
  });
  expect((await slots('2027-03-03', { to: '2027-03-12' }))[0].start).toBe(
    '2027-03-12T10:00:00+01:00',
  );
  expect(
    (await api.blocks.list({ locationId, from: '2027-03-08', to: '2027-03-08' })).data,
  ).toEqual([leave]);
  await api.blocks.delete(leave);
  expect(await slots('2027-03-08')).toHaveLength(31);
});

test('a block over an appointment names it, and needs a confirmation', async () => {
  const { api, block, book } = await withBlock();
  const { id } = await book(tuesday('12:30'));
  expect((await refusal(api.blocks.create(block))).data.appointments).toMatchObject([{ id }]);
  const over = await api.blocks.create({ ...block, overbook: true });
  expect(await api.blocks.update({ id: over.id, name: 'Dentist' })).toMatchObject({
    overbooked: true,
    name: 'Dentist',
  });
  expect((await refusal(api.blocks.create({ ...block, end: block.start }))).fields.end.rule).toBe(
    'endAfterStart',
  );
});

test('a repeating block is previewed, moved and removed from one date on', async () => {
  const { api, block, book, slots, locationId } = await withBlock();
  await book('2027-03-06T12:00:00+01:00');
  expect(
    (await api.blocks.previewSeries({ ...block, repeat: { unit: 'day', count: 5 } })).data.map(
      ({ problem }) => problem,
    ),
  ).toEqual([null, null, null, null, 'taken']);
  const { data } = await api.blocks.createSeries({ ...block, repeat: { unit: 'day', count: 4 } });
  await api.blocks.update({
    id: data[1].id,
    start: '2027-03-03T09:00:00+01:00',
    end: '2027-03-03T16:00:00+01:00',
    reach: 'remaining',
  });
  await api.blocks.delete({ id: data[3].id, reach: 'remaining' });
  expect(
    (await api.blocks.list({ locationId, from: '2027-03-01', to: '2027-03-09' })).data.map(
      ({ start }) => start.slice(8, 16),
    ),
  ).toEqual(['02T12:00', '03T09:00', '04T09:00']);
  expect(timesOf(await slots('2027-03-04'))).toEqual(['16:00', '16:15', '16:30']);
});

test('someone confined to her own calendar neither sees nor makes a colleague’s block', async () => {
  const { api, block, signInWith, locationId } = await withBlock();
  const { id } = await api.blocks.create(block);
  const { blocks } = (
    await signInWith(['calendar.view', 'calendar.edit', 'calendar.create'], {
      ownCalendarOnly: true,
    })
  ).api;
  expect((await blocks.list({ locationId, from: '2027-03-02', to: '2027-03-02' })).data).toEqual(
    [],
  );
  expect([
    (await refusal(blocks.delete({ id }))).code,
    (await refusal(blocks.create(block))).code,
  ]).toEqual(['NOT_FOUND', 'FORBIDDEN']);
});

test('the desk can close a day around its bookings without the right to overbook', async () => {
  const { block, book, slots, signInWith } = await withBlock();
  await book(tuesday('12:30'));
  const { api } = await signInWith(['calendar.view', 'calendar.create']);
  await api.blocks.create({
    ...block,
    start: tuesday('00:00'),
    end: tuesday('23:59'),
    keepBookings: true,
  });
  expect(await slots('2027-03-02')).toEqual([]);
});

test('“all later ones” goes by date, and they take only what was changed', async () => {
  const { api, block, locationId, ownerId } = await withBlock();
  const { data } = await api.blocks.createSeries({ ...block, repeat: { unit: 'day', count: 3 } });
  const hour = { start: '2027-03-03T15:00:00+01:00', end: '2027-03-03T16:00:00+01:00' };
  await api.blocks.update({ id: data[0].id, ...hour });
  await api.blocks.update({ id: data[2].id, employeeId: ownerId, name: 'Dentist' });
  await api.blocks.update({
    ...block,
    ...hour,
    id: data[0].id,
    name: null,
    type: 'meeting',
    reach: 'remaining',
  });
  expect(
    (await api.blocks.list({ locationId, from: '2027-03-01', to: '2027-03-09' })).data,
  ).toMatchObject([
    { id: data[1].id, type: 'break' },
    { id: data[0].id, type: 'meeting' },
    { type: 'meeting', employeeId: ownerId, name: 'Dentist' },
  ]);
});

test('leave that was entered at a location can still be changed after that is deleted', async () => {
  const { api, block, addLocation } = await withBlock();
  const closed = await addLocation();
  const { id } = await api.blocks.create({ ...block, locationId: closed.id });
  await api.locations.delete(closed);
  expect((await api.blocks.update({ id, end: tuesday('15:00') })).end).toBe(tuesday('15:00'));
  const another = { ...block, locationId: closed.id, overbook: true };
  expect((await refusal(api.blocks.create(another))).code).toBe('NOT_FOUND');
});
