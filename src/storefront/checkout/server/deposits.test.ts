import { expect, test } from 'vitest';
import { cards, ownKey, webhookSecret } from '#test/fakes/stripe.ts';
import { refusal, timesOf, tuesday } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { createPaidSalon } from '#test/support/shop.ts';
import { card, forints } from '#test/support/till.ts';

const isFree = async (salon) => timesOf(await salon.slots('2027-03-02')).includes('10:00');

test('a connected account is pending until Stripe says otherwise, and only then are deposits asked', async () => {
  const salon = await createPaidSalon({ isConnected: false });
  const { api, stripe } = salon;
  const links = [await api.payments.connect(), await api.payments.connect()];
  expect(links[1]).toEqual(links[0]);
  const { status, accountId } = await api.payments.refresh();
  expect(status).toBe('pending');
  expect((await salon.hold('09:00')).payment).toBeNull();
  expect((await refusal(api.payments.saveKey({ secretKey: ownKey, webhookSecret }))).code).toBe(
    'ONLINE_PAYMENT_REFUSED',
  );

  await stripe.finishOnboarding(accountId);
  await salon.deliver();
  expect((await salon.hold('10:00')).payment.amount).toBe(500_000);

  // The company's terms are for a service with none, and the page quotes what is then asked.
  const { id: serviceId } = salon.service;
  await api.services.update({ id: serviceId, depositAmount: null });
  await api.payments.saveSettings({ depositPercent: 25, holdMinutes: 30 });
  const quote = {
    slug: salon.slug,
    locationId: salon.locationId,
    items: [{ serviceId, price: forints(12_000) }],
  };
  expect((await salon.guest.checkout.deposit(quote)).amount).toBe(300_000);
  expect((await salon.hold('11:00')).payment).toMatchObject({
    amount: 300_000,
    holdUntil: '2027-03-01T07:30:00+01:00',
  });
  await api.payments.saveSettings({ asksDeposits: false });
  expect((await salon.hold('12:00')).payment).toBeNull();

  await stripe.emit('account.application.deauthorized', accountId, { object: 'application' });
  await salon.deliver();
  expect(await api.payments.settings()).toMatchObject({ status: 'none', accountId: null });
});

test('with no platform, a company enters its own key, which is checked and never shown', async () => {
  const salon = await createPaidSalon({
    isConnected: false,
    settings: { DAYBOOK_STRIPE_SECRET_KEY: undefined },
  });
  const wrong = await refusal(
    salon.api.payments.saveKey({ secretKey: 'sk_test_wrong', webhookSecret }),
  );
  expect(wrong.fields.secretKey.rule).toBe('stripeKeyRefused');
  const settings = await salon.api.payments.saveKey({ secretKey: ownKey, webhookSecret });
  const stored = await salon.inScope(async ({ db }) => [
    await db.selectFrom('paymentSettings').selectAll().execute(),
    await db.selectFrom('changes').selectAll().execute(),
  ]);
  expect(JSON.stringify([settings, stored])).not.toMatch(/sk_test|whsec/);

  const visit = await salon.hold();
  await salon.stripe.pay(await salon.openCheckout(visit.payment));
  expect(await salon.deliver(new URL(settings.webhookUrl).pathname)).toEqual([204]);
  expect((await salon.api.appointments.get(visit)).paymentStatus).toBe('deposit');
});

test('a deposit of 5,000 Ft is sent as 500000, booked once, and confirmed only when it is paid', async () => {
  const salon = await createPaidSalon();
  const { stripe, api } = salon;
  const { id, payment, email } = await salon.hold();
  expect((await api.appointments.get({ id })).heldUntil).toBe('2027-03-01T07:15:00+01:00');
  expect(await isFree(salon)).toBe(false);
  const [session, again] = await Promise.all([
    salon.openCheckout(payment),
    salon.openCheckout(payment),
  ]);
  expect(again).toBe(session);
  expect(session).toMatchObject({ amount_total: 500_000, currency: 'huf' });

  await stripe.pay(session, cards.poor);
  expect((await salon.check(payment)).cardError).toBe('INSUFFICIENT_FUNDS');
  await stripe.pay(session, cards.stolen);
  expect((await salon.check(payment)).cardError).toBe('GENERAL_ERROR');
  expect(await salon.subjects(email)).toEqual([]);

  await stripe.pay(session);
  const [[event], url] = [stripe.events, await salon.endpoint()];
  expect(await stripe.deliver(event, url, { secret: 'whsec_other' })).toBe(403);
  expect(await stripe.deliver(event, url, { age: 600 })).toBe(403);
  await stripe.deliver({ ...event, livemode: true }, url);
  expect(await salon.outstanding('deposits')).toBe(0);

  await Promise.all([stripe.deliver(event, url), stripe.deliver(event, url), salon.check(payment)]);
  await stripe.deliver({ ...event, id: 'evt_stale', type: 'checkout.session.expired' }, url);
  await salon.sweep('2027-03-01T07:00:00Z');
  expect(await salon.outstanding('deposits')).toBe(5000);
  expect(await api.appointments.get({ id })).toMatchObject({
    status: 'active',
    paymentStatus: 'deposit',
    heldUntil: null,
  });
  expect(await salon.mailsTo(email)).toMatchObject([
    { text: expect.stringMatching(/Deposit paid: Ft\s5,000/) },
  ]);

  await salon.sell([{ serviceId: salon.service.id }], [card(7000)], { appointmentId: id });
  expect(await salon.summary()).toMatchObject({ revenue: forints(12_000) });
});

test('an unpaid hold ends without a word, and one paid unheard is found by the sweep', async () => {
  const salon = await createPaidSalon();
  const [unpaid, unheard] = [await salon.hold(), await salon.hold('12:00')];
  const session = await salon.openCheckout(unpaid.payment);
  await salon.stripe.pay(await salon.openCheckout(unheard.payment));
  await salon.sweep('2027-03-01T06:14:00Z');
  expect(await isFree(salon)).toBe(false);

  await salon.sweep('2027-03-01T06:15:00Z');
  expect([await isFree(salon), session.status]).toEqual([true, 'expired']);
  expect(await salon.subjects(unpaid.email)).toEqual([]);
  expect((await refusal(salon.openCheckout(unpaid.payment))).data.reason).toBe('over');
  expect(await salon.outstanding('deposits')).toBe(5000);

  // The hold was never a booking. The paid one was, and so its cancellation counts.
  const { api } = salon;
  const day = { from: '2027-03-02', to: '2027-03-02' };
  expect((await api.analytics.visits(day)).current).toMatchObject({
    booked: 1,
    cancelled: 0,
    online: 1,
  });
  await api.appointments.cancel({ id: unheard.id });
  expect((await api.analytics.visits(day)).current).toMatchObject({
    booked: 1,
    cancelled: 1,
    online: 1,
  });
  expect((await api.analytics.rows({ ...day, figure: 'cancelled' })).data).toMatchObject([
    { id: unheard.id },
  ]);
});

test('a payment that comes after the time has gone is refunded, and the customer is told', async () => {
  const salon = await createPaidSalon();
  const { payment, email } = await salon.hold();
  const session = await salon.openCheckout(payment);
  salon.stripe.isDown = true;
  await salon.sweep('2027-03-01T06:20:00Z');
  salon.stripe.isDown = false;
  await salon.book(tuesday('10:00'));

  await salon.stripe.pay(session);
  await Promise.all([salon.deliver(), salon.sweep()]);
  expect((await salon.api.home.checklist()).booking).toBe(false);
  expect(await salon.subjects(email)).toEqual([expect.stringMatching(/5,000 has been refunded/)]);
  await salon.deliver();
  expect(salon.refunded()).toEqual([5000]);
  expect(await salon.check(payment)).toMatchObject({ status: 'late', refunded: 500_000 });
  expect((await salon.api.transactions.list({})).data.map(({ gross }) => gross)).toEqual([
    -500_000, 500_000,
  ]);
  expect(await salon.outstanding('deposits')).toBe(0);
});

test('paying at the desk during the hold confirms the visit, and a second payment goes back', async () => {
  const salon = await createPaidSalon();
  const { id, payment, email } = await salon.hold();
  const session = await salon.openCheckout(payment);
  await salon.api.sales.takeDeposit({
    appointmentId: id,
    amount: forints(5000),
    payments: [card(5000)],
  });
  expect(await salon.subjects(email)).toHaveLength(1);
  await salon.stripe.pay(session);
  await salon.sweep('2027-03-01T06:20:00Z');
  await salon.work();
  expect([salon.refunded(), await isFree(salon), await salon.outstanding('deposits')]).toEqual([
    [5000],
    false,
    5000,
  ]);
});

test('cancelling in time refunds; a late cancellation or a no-show keeps the deposit', async () => {
  const salon = await createPaidSalon();
  const { api, guest, slug } = salon;
  const [early, late, missed] = [
    await salon.bookPaid('10:00'),
    await salon.bookPaid('11:00'),
    await salon.bookPaid('12:00'),
  ];
  await guest.booking.cancel({ slug, token: early.manageUrl.split('/').at(-1) });
  expect(await salon.subjects(early.email)).toContainEqual(
    expect.stringMatching(/refunded .*5,000/),
  );

  salon.setNow(tuesday('09:00'));
  await api.appointments.cancel({ id: late.id });
  salon.setNow(tuesday('12:30'));
  await api.appointments.noShow({ id: missed.id });
  await salon.work();
  expect(salon.refunded()).toEqual([5000]);
  expect([await salon.outstanding('deposits'), (await salon.summary()).revenue]).toEqual([
    0,
    forints(10_000),
  ]);

  await api.appointments.restore({ id: missed.id });
  await salon.work();
  expect(await salon.outstanding('deposits')).toBe(5000);
});

test('a prepaid class is a sale, refunded when the date is called off; an unpaid seat is freed', async () => {
  const salon = await createPaidSalon();
  const { api, locationId } = salon;
  const event = await api.events.create({
    name: 'Yoga',
    durationMinutes: 60,
    paymentType: 'prepaid',
    price: forints(4000),
    locationIds: [locationId],
  });
  const [date] = (
    await api.occurrences.create({
      eventId: event.id,
      locationId,
      employeeId: salon.employee.id,
      start: tuesday('15:00'),
    })
  ).data;
  const [payer, other] = [newEmail(), newEmail()];
  const join = (email) =>
    salon.guest.classes.join({
      slug: salon.slug,
      occurrenceId: date.id,
      customer: { name: email, email },
    });
  const seat = await join(payer);
  expect(seat.payment).toMatchObject({ kind: 'prepayment', returnUrl: seat.manageUrl });
  await salon.pay(seat.payment);
  await join(other);
  const people = async () => (await api.occurrences.participants(date)).data;
  expect((await people()).map(({ heldUntil }) => heldUntil)).toEqual([
    null,
    '2027-03-01T07:15:00+01:00',
  ]);
  await salon.sweep('2027-03-01T06:20:00Z');
  expect(await people()).toMatchObject([
    { status: 'registered', paymentStatus: 'paid' },
    { status: 'cancelled' },
  ]);
  expect([(await salon.subjects(payer)).length, await salon.subjects(other)]).toEqual([1, []]);
  expect((await salon.mailsTo(payer))[0].text).toMatch(/Paid in advance: Ft\s4,000/);
  expect((await salon.summary()).revenue).toBe(forints(4000));

  await api.occurrences.cancel({ id: date.id });
  await salon.work();
  expect([salon.refunded(), (await salon.summary()).revenue]).toEqual([[4000], 0]);

  // Put back, the date is confirmed again to whoever had a seat, and is to be paid again.
  const told = await salon.subjects(payer);
  await api.occurrences.restore({ id: date.id });
  expect(await people()).toMatchObject([
    { status: 'registered', paymentStatus: 'pending' },
    { status: 'cancelled' },
  ]);
  expect(await salon.subjects(payer)).toEqual([...told, told[0]]);
  expect(await salon.subjects(other)).toEqual([]);
});
