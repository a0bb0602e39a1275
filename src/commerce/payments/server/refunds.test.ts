import { expect, test } from 'vitest';
import { refusal } from '#test/support/salon.ts';
import { createPaidSalon } from '#test/support/shop.ts';
import { card, forints } from '#test/support/till.ts';

test('a storno refunds at Stripe by a job, and can be undone only until it is sent', async () => {
  const salon = await createPaidSalon();
  const { deposit } = await salon.bookPaid();
  await salon.api.sales.undoStorno(await salon.storno(deposit));
  await salon.work();
  expect(salon.refunded()).toEqual([]);

  const storno = await salon.storno(deposit);
  expect(salon.refunded()).toEqual([]);
  await salon.work();
  await salon.deliver();
  await salon.work();
  expect(salon.refunded()).toEqual([5000]);
  expect(await refusal(salon.api.sales.undoStorno(storno))).toMatchObject({
    code: 'CANNOT_UNDO_STORNO',
    data: { reason: 'stripe' },
  });
});

test('a refunded sale sends back no more through Stripe than came through it', async () => {
  const salon = await createPaidSalon();
  const { id } = await salon.bookPaid();
  const sale = await salon.sell([{ serviceId: salon.service.id }], [card(7000)], {
    appointmentId: id,
  });
  expect((await refusal(salon.refund(sale, [[0]], { method: 'stripe' }))).data.reason).toBe(
    'stripeAmount',
  );
  await salon.refund(sale, [[0]]);
  await salon.work();
  expect(salon.refunded()).toEqual([5000]);
});

test('a refund that fails later reaches a person, who sends it again', async () => {
  const salon = await createPaidSalon();
  const { api, stripe } = salon;
  await api.sales.returnDeposit({ appointmentId: (await salon.bookPaid()).id, reason: 'Goodwill' });
  await salon.work();
  await stripe.failRefund(stripe.refunds[0]);
  await salon.deliver();
  expect((await salon.notices()).filter((notice) => notice.endsWith('refundFailed'))).toHaveLength(
    1,
  );

  const [{ id }] = (await api.payments.list({})).data[0].refunds;
  await api.payments.remedyRefund({ id, remedy: 'retry' });
  expect((await refusal(api.payments.remedyRefund({ id, remedy: 'retry' }))).data.reason).toBe(
    'notFailed',
  );
  await salon.work();
  expect(stripe.refunds.map(({ status }) => status)).toEqual(['failed', 'succeeded']);
});

test('a refund in Stripe’s dashboard is booked once, even if it overtakes its payment', async () => {
  const salon = await createPaidSalon();
  const session = await salon.openCheckout((await salon.hold()).payment);
  await salon.stripe.pay(session);
  await salon.stripe.refund(session, forints(2000));
  await salon.stripe.emit('charge.dispute.created', session.account, {
    object: 'dispute',
    payment_intent: session.intent.id,
  });
  expect(await salon.deliver()).toEqual([204, 204, 204]);
  await salon.work();
  expect([await salon.outstanding('deposits'), salon.refunded()]).toEqual([3000, [2000]]);
  expect(await salon.notices()).toEqual(
    expect.arrayContaining(['payments:notices.refundBooked', 'payments:notices.disputed']),
  );
});

test('one that cannot be booked reaches a person, and booking it sends nothing twice', async () => {
  const salon = await createPaidSalon();
  const { id, session } = await salon.bookPaid();
  const sale = await salon.sell([{ serviceId: salon.service.id }], [card(7000)], {
    appointmentId: id,
  });
  await salon.stripe.refund(session, forints(5000));
  await salon.deliver();
  expect(await salon.notices()).toContain('payments:notices.refundUnbooked');

  await salon.storno(sale);
  await salon.api.sales.returnDeposit({ appointmentId: id, reason: 'Refunded at Stripe' });
  await salon.work();
  expect(salon.refunded()).toEqual([5000]);
  expect((await salon.api.payments.list({})).data[0].refunds).toMatchObject([
    { transactionId: expect.any(String) },
  ]);
});
