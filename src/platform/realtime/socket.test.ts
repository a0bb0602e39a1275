import { expect, test } from 'vitest';
import { openSocket } from '#test/support/http.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const typesOf = ({ heard }) => heard.map(({ type }) => type);

test('after the handshake, a committed change arrives as a type and ids, and a refused one does not', async () => {
  const salon = await createSalon();
  const socket = await openSocket(await salon.listen(), salon.token);
  socket.send({ type: 'JOIN_ROOM', companyId: 'any claim' });
  await socket.hear('ROOM_JOINED');
  await refusal(salon.bookOnline(tuesday('20:00')));
  const { id } = await salon.book(tuesday('10:00'));
  await salon.api.appointments.cancel({ id });
  await socket.hear('APPOINTMENTS_UPDATE');
  expect(socket.heard.filter(({ ids }) => !ids || ids[0] === id)).toEqual([
    { type: 'AUTH_SUCCESS' },
    { type: 'ROOM_JOINED', companyId: salon.companyId },
    { type: 'APPOINTMENTS_CREATE', ids: [id] },
    { type: 'APPOINTMENTS_UPDATE', ids: [id] },
  ]);
  expect(
    socket.heard.filter(
      ({ type, ids }) => type === 'CUSTOMERS_CREATE' && ids[0] !== salon.customer.id,
    ),
  ).toEqual([]);
});

test('neither another company nor a colleague without the right hears of it, and clients cannot announce', async () => {
  const [ours, theirs] = [await createSalon(), await createSalon()];
  const { token } = await ours.signInWith([]);
  const url = await ours.listen();
  const [colleague, stranger, owner] = [
    await openSocket(url, token),
    await openSocket(url, theirs.token),
    await openSocket(url, ours.token),
  ];
  stranger.send({ type: 'JOIN_ROOM', companyId: ours.companyId });
  owner.send({ type: 'LOCATIONS_DELETE', ids: [] });
  await Promise.all([stranger.hear('ROOM_JOINED'), owner.hear('ERROR')]);

  await ours.book(tuesday('10:00'));
  // Messages keep their order, so once these have come, nothing earlier is on its way.
  for (const salon of [ours, theirs]) await salon.addLocation();
  await Promise.all([
    colleague.hear('LOCATIONS_CREATE'),
    stranger.hear('LOCATIONS_CREATE'),
    owner.hear('APPOINTMENTS_CREATE'),
  ]);
  expect(
    [...typesOf(colleague), ...typesOf(stranger)].filter((type) =>
      /APPOINTMENTS|DELETE/.test(type),
    ),
  ).toEqual([]);
});

test('a bad token, and a cookie sent from another site, are turned away', async () => {
  const salon = await createSalon();
  const url = await salon.listen();
  const cookie = `daybook_session=${salon.token}`;
  expect(typesOf(await openSocket(url, undefined, { cookie, origin: url }))).toContain(
    'AUTH_SUCCESS',
  );
  for (const socket of [
    await openSocket(url, 'made-up'),
    await openSocket(url, undefined, { cookie, origin: 'https://other.test' }),
  ]) {
    expect([typesOf(socket), await socket.closed]).toEqual([['AUTH_ERROR'], 4401]);
  }
});

test('a deactivation and a logout close their sockets', async () => {
  const salon = await createSalon();
  const colleague = await salon.signInWith([]);
  const url = await salon.listen();
  const [hers, owners] = [
    await openSocket(url, colleague.token),
    await openSocket(url, salon.token),
  ];
  await salon.api.employees.update({ id: colleague.id, active: false });
  expect(await hers.closed).toBe(4401);
  await salon.api.auth.logout();
  expect(await owners.closed).toBe(4401);
});
