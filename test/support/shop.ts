import { onTestFinished } from 'vitest';
import { holdForPayment } from '#commerce/payments/server/hold.ts';
import { writeSettings } from '#commerce/payments/server/settings.ts';
import { sweepPayments } from '#commerce/payments/server/sweep.ts';
import { startStripe } from '#test/fakes/stripe.ts';
import { install } from './installation.ts';
import { createSalon, tuesday } from './salon.ts';
import { newEmail } from './samples.ts';
import { forints, tillOf } from './till.ts';

const tokenOf = (url) => url.split('/').at(-1);

/** A salon beside a Stripe of its own. Its haircut costs 12,000 Ft, with a deposit of 5,000. */
export async function createPaidSalon({ isConnected = true, settings = {} } = {}) {
  const stripe = await startStripe({ clock: () => app.runtime.clock() });
  onTestFinished(stripe.close);
  const app = await install({ settings: { ...stripe.settings, ...settings } });
  const salon = tillOf(await createSalon({ app, location: { cancellationDeadlineMinutes: 120 } }));
  const { api, guest, slug, runtime, companyId } = salon;
  // A later test may run this company's leftover jobs, and has no fake Stripe.
  onTestFinished(() => salon.inScope(({ db }) => db.deleteFrom('paymentSettings').execute()));
  await api.services.update({
    id: salon.service.id,
    prices: { basic: forints(12_000) },
    depositAmount: forints(5000),
  });
  if (isConnected) {
    await api.payments.connect();
    await stripe.finishOnboarding((await api.payments.settings()).accountId);
    await api.payments.refresh();
    stripe.events.length = 0;
  }

  let address;
  const endpoint = async (path = '/webhooks/stripe') =>
    `${(address ??= await salon.listen())}${path}`;
  const byToken = ({ url }) => ({ slug, token: tokenOf(url) });
  const check = (payment) => guest.checkout.check(byToken(payment));
  async function openCheckout(payment) {
    const { url } = await guest.checkout.open(byToken(payment));
    return stripe.sessions.find((session) => session.url === url);
  }
  async function pay(payment) {
    const session = await openCheckout(payment);
    await stripe.pay(session);
    await check(payment);
    return session;
  }
  async function hold(time = '10:00') {
    const email = newEmail();
    const visit = await salon.bookOnline(tuesday(time), {
      customer: { name: 'Gina Guest', email },
    });
    return { ...visit, email };
  }
  return {
    ...salon,
    stripe,
    endpoint,
    byToken,
    check,
    openCheckout,
    pay,
    hold,
    async bookPaid(time) {
      const visit = await hold(time);
      const session = await pay(visit.payment);
      const [deposit] = (await api.sales.bill({ appointmentId: visit.id })).transactions;
      return { ...visit, session, deposit };
    },
    /** Sends the events so far, newest first, and gives the statuses. */
    async deliver(path) {
      const statuses = [];
      for (const event of stripe.events.splice(0).toReversed())
        statuses.push(await stripe.deliver(event, await endpoint(path)));
      return statuses;
    },
    sweep(now) {
      if (now) salon.setNow(now);
      return sweepPayments(runtime, companyId);
    },
    work: () => runtime.jobs.runDue(runtime),
    subjects: async (email) => (await salon.mailsTo(email)).map(({ subject }) => subject),
    notices: async () => (await api.notices.list()).data.map(({ message }) => message),
    refunded: () => stripe.refunds.map(({ amount }) => amount / 100),
  };
}

/** One record of each kind, for the test that tries other companies' ids. */
export async function furnishShop({ api, guest, slug, locationId, inScope }) {
  const fields = { name: 'Comb', unit: 'pc', price: 100_000, webshop: true, stockable: false };
  const wareId = (await api.products.create(fields)).id;
  const order = await guest.shop.place({ slug, ...orderOf({ locationId, wareId }) });
  return inScope(async (scope) => {
    await writeSettings(scope, {
      status: 'active',
      accountId: scope.companyId,
      sealedKey: scope.secrets.seal('sk_test_none'),
      asksDeposits: false,
    });
    const payment = await holdForPayment(scope, {
      kind: 'order',
      locationId,
      title: 'Comb',
      customerName: 'Gina',
      email: null,
      language: 'en-US',
      currency: 'huf',
      amount: 100_000,
      returnUrl: order.url,
    });
    const refund = await scope.db
      .insertInto('onlineRefunds')
      .values({
        paymentId: tokenOf(payment.url).slice(0, 36),
        amount: 1,
        status: 'failed',
        createdAt: scope.now.toISOString(),
      })
      .returning('id')
      .executeTakeFirst();
    return {
      wareId,
      shopOrderId: order.id,
      orderToken: tokenOf(order.url),
      payToken: tokenOf(payment.url),
      refundId: refund.id,
    };
  });
}

const orderOf = ({ locationId, wareId }) => ({
  locationId,
  products: [{ productId: wareId, quantity: 1 }],
  payment: 'pickUp',
  customer: { name: 'Shopper', email: newEmail() },
});
const each = (names, input) => Object.fromEntries(names.split(' ').map((name) => [name, input]));

export const shopInputs = {
  ...each('orders.get orders.process orders.complete orders.cancel orders.refund', (ids) => ({
    id: ids.shopOrderId,
    reason: 'Why',
  })),
  ...each('checkout.open checkout.check checkout.abandon', (ids) => ({ token: ids.payToken })),
  ...each('shop.order shop.cancel', (ids) => ({ token: ids.orderToken })),
  ...each('shop.quote shop.place', orderOf),
  'shop.shelf': ({ locationId }) => ({ locationId }),
  'checkout.deposit': ({ locationId, serviceId }) => ({
    locationId,
    items: [{ serviceId, price: 100 }],
  }),
  'payments.remedyRefund': ({ refundId }) => ({ id: refundId, remedy: 'close' }),
};
