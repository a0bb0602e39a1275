import { expect, test } from 'vitest';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import { createClass } from '#test/support/events.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { newGuest, signInCustomer, tokenOf } from '#test/support/storefront.ts';

test('a full course takes a waiting list, which moves up when a place is given up by its mailed link', async () => {
  const salon = await createClass({
    maxCustomer: 1,
    waitingList: true,
    multiItems: true,
    countNr: 2,
  });
  const { guest, slug } = salon;
  const join = (customer) =>
    guest.classes.join({ slug, occurrenceId: salon.dates[0].id, customer });
  const ann = newGuest('Ann Early');
  const first = await join(ann);
  expect((await guest.classes.list({ slug })).data[0].runs).toMatchObject([
    { seatsLeft: 0, access: 'waitingList' },
  ]);
  const second = await join(newGuest());
  expect([first.status, second.status, second.dates.length]).toEqual([
    'registered',
    'waitingList',
    2,
  ]);
  expect(JSON.stringify([second, await guest.classes.list({ slug })])).not.toContain('Early');
  await runMessaging(salon.runtime, salon.companyId);
  expect((await salon.mailsTo(ann.email))[0].text).toContain(first.manageUrl);

  expect((await guest.classes.leave({ slug, token: tokenOf(first) })).status).toBe('cancelled');
  const link = { slug, token: tokenOf(second) };
  expect((await guest.classes.seat(link)).status).toBe('registered');
  salon.setNow(tuesday('10:00'));
  expect((await refusal(guest.classes.leave({ ...link, date: tuesday('10:00') }))).code).toBe(
    'CANCELLATION_DEADLINE_PASSED',
  );
});

test('each flag decides what a guest and a signed-in customer see and may join', async () => {
  const salon = await createClass();
  const { api, guest, slug, event, customer } = salon;
  const own = await signInCustomer(salon);
  async function tryAs(client) {
    const seen = (await client.classes.list({ slug })).data[0]?.runs[0].access ?? 'unseen';
    // The guest gives a registered customer's own details.
    const seat = await client.classes
      .join({ slug, occurrenceId: salon.dates[0].id, customer })
      .catch(({ code }) => ({ code }));
    if (seat.manageUrl) await client.classes.leave({ slug, token: tokenOf(seat) });
    return `${seen} ${seat.code ?? 'joined'}`;
  }
  const refused = 'ONLINE_BOOKING_REFUSED';
  const open = {
    hidden: false,
    bookable: true,
    adminAccessOnly: false,
    needLogin: false,
    onlyRegisteredCustomers: false,
    onlyDedicatedUsers: false,
  };
  for (const [flags, ...expected] of [
    [{ hidden: true }, 'unseen joined', 'unseen joined'],
    [{ bookable: false }, 'closed NOT_BOOKABLE', 'closed NOT_BOOKABLE'],
    [{ adminAccessOnly: true }, `unseen ${refused}`, `unseen ${refused}`],
    [{ needLogin: true }, `unseen ${refused}`, 'open joined'],
    [{ onlyRegisteredCustomers: true }, `signIn ${refused}`, 'open joined'],
    [
      { onlyDedicatedUsers: true, dedicatedUsers: [customer.id] },
      `unseen ${refused}`,
      'open joined',
    ],
  ]) {
    await api.events.update({ id: event.id, ...open, ...flags });
    expect([await tryAs(guest), await tryAs(own)], JSON.stringify(flags)).toEqual(expected);
  }
  await api.events.update({ id: event.id, ...open, hidden: true });
  expect((await guest.classes.list({ slug, event: event.id })).data).toHaveLength(1);
});
