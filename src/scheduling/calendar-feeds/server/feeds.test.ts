import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

async function withFeed() {
  const salon = await createSalon();
  const anna = await salon.signInWith(['calendar.view'], { employeeId: salon.employee.id });
  const server = await salon.listen();
  const open = (link) => fetch(`${server}${new URL(link).pathname}`);
  const { url } = await anna.api.calendarFeeds.create();
  const lines = async () => (await (await open(url)).text()).replaceAll('\r\n ', '').split('\r\n');
  const status = async (link = url) => (await open(link)).status;
  return { ...salon, anna, url, open, lines, status };
}

test('a feed holds her own part of each visit and her blocks, and follows changes', async () => {
  const salon = await withFeed();
  const { api, lines, locationId, employee, ownerId } = salon;
  const owners = {
    serviceId: (await salon.addService({ name: 'Dye', employeeIds: [ownerId] })).id,
    employeeId: ownerId,
  };
  const { id } = await salon.book(tuesday('10:00'), {
    items: [owners, { serviceId: salon.service.id, employeeId: employee.id }],
  });
  await salon.book(tuesday('15:00'), { items: [owners] });
  await api.blocks.create({
    locationId,
    employeeId: employee.id,
    type: 'break',
    start: tuesday('13:00'),
    end: tuesday('13:30'),
  });
  const named = async (name) => (await lines()).filter((line) => line.startsWith(name));

  expect((await salon.open(salon.url)).headers.get('content-type')).toBe(
    'text/calendar; charset=utf-8',
  );
  expect(await named('SUMMARY')).toEqual(['SUMMARY:Szűcs Győző · Haircut', 'SUMMARY:Blocked time']);
  expect(await lines()).toEqual(
    expect.arrayContaining([`UID:${id}`, 'DTSTART:20270302T093000Z', 'DTEND:20270302T100000Z']),
  );
  expect((await lines()).join()).not.toMatch(/36301234567|@/);
  await api.appointments.update({ id, start: tuesday('11:00') });
  expect(await lines()).toEqual(
    expect.arrayContaining([`UID:${id}`, 'SEQUENCE:1', 'DTSTART:20270302T103000Z']),
  );
  await api.appointments.cancel({ id });
  expect(await named('SUMMARY')).toEqual(['SUMMARY:Blocked time']);
});

test('markup and line breaks stay text, and long lines fold', async () => {
  const salon = await withFeed();
  const long = 'ő'.repeat(100);
  await salon.book(tuesday('10:00'), {
    customerId: null,
    guestName: '<b>A; B, C\\</b>',
    notes: `One\r\nEND:VEVENT\nTwo\rBEGIN:VEVENT ${long}`,
  });
  const lines = await salon.lines();
  expect(lines.filter((line) => /^(SUMMARY|DESCRIPTION|(BEGIN|END):VEVENT)/.test(line))).toEqual([
    'BEGIN:VEVENT',
    String.raw`SUMMARY:<b>A\; B\, C\\</b> · Haircut`,
    String.raw`DESCRIPTION:One\nEND:VEVENT\nTwo\nBEGIN:VEVENT ${long}`,
    'END:VEVENT',
  ]);
  const folded = (await (await salon.open(salon.url)).text()).split('\r\n');
  expect(folded.filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line))).toEqual([]);
});

test('the token is stored hashed, and a new link or turning it off ends the old one', async () => {
  const { anna, url, status, inScope } = await withFeed();
  const stored = await inScope(async ({ db }) => [
    await db.selectFrom('calendarFeeds').selectAll().execute(),
    await db.selectFrom('changes').selectAll().execute(),
  ]);
  expect(JSON.stringify(stored)).not.toContain(url.split('/').at(-2));
  const next = await anna.api.calendarFeeds.create();
  expect([await status(), await status(next.url)]).toEqual([404, 200]);
  await anna.api.calendarFeeds.revoke();
  expect([await status(next.url), await anna.api.calendarFeeds.get()]).toEqual([
    404,
    { createdAt: null },
  ]);
});

test('it pauses without the right to see the calendar, and deactivation ends it for good', async () => {
  const { api, status, signInWith, employee } = await withFeed();
  const without = await signInWith([], { employeeId: employee.id });
  expect(await status()).toBe(404);
  expect((await refusal(without.api.calendarFeeds.create())).code).toBe('FORBIDDEN');
  await signInWith(['calendar.view'], { employeeId: employee.id });
  expect(await status()).toBe(200);
  await api.employees.update({ id: employee.id, active: false });
  expect(await status()).toBe(404);
  await api.employees.update({ id: employee.id, active: true });
  expect(await status()).toBe(404);
});

test('a feed holds the events that she leads', async () => {
  const salon = await createClass();
  const anna = await salon.signInWith(['calendar.view'], { employeeId: salon.employee.id });
  const { pathname } = new URL((await anna.api.calendarFeeds.create()).url);
  expect(await (await fetch(`${await salon.listen()}${pathname}`)).text()).toContain(
    'SUMMARY:Yoga',
  );
});
