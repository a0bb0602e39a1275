import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { startStripe, webhookSecret } from '#test/fakes/stripe.ts';
import { install } from './installation.ts';
import { createSalon } from './salon.ts';
import { billing, newEmail, operatorSettings } from './samples.ts';

/** A salon in its trial, on an installation that sells subscriptions. */
export async function billedSalon(settings = {}) {
  const stripe = await startStripe({ clock: () => app.runtime.clock() });
  onTestFinished(stripe.close);
  const app = await install({
    settings: {
      ...stripe.settings,
      ...operatorSettings,
      DAYBOOK_OPERATOR_EMAIL: newEmail(),
      DAYBOOK_OPERATOR_VAT: 27,
      DAYBOOK_BILLING_WEBHOOK_SECRET: webhookSecret,
      ...settings,
    },
  });
  const salon = await createSalon({ app });
  const { api } = salon;
  /** Pays on Stripe's page, and tells Daybook nothing. */
  async function pay(order) {
    const checkout = await api.subscription.purchase(order);
    await stripe.pay(stripe.sessions.at(-1));
    return checkout;
  }
  async function buy(order) {
    await api.company.saveBilling(billing);
    return api.subscription.check(await pay(order));
  }
  return { ...salon, stripe, pay, buy };
}

/** Written directly, because buying takes billing and Stripe. */
export async function furnishSubscription({ inScope }) {
  const party = {
    name: 'A',
    taxNumber: null,
    address: 'B',
    zip: '1',
    city: 'C',
    country: 'HU',
    email: null,
  };
  const purchaseId = randomUUID();
  await inScope(({ db, now }) =>
    db
      .insertInto('subscriptionPurchases')
      .values({
        id: purchaseId,
        kind: 'sms',
        status: 'sent',
        description: 'SMS credit',
        lines: '[]',
        amount: 1000,
        vatRate: 0,
        vatCategory: 'Z',
        seller: JSON.stringify({ ...party, vatNumber: null, bankAccount: null }),
        buyer: JSON.stringify(party),
        language: 'en-US',
        sessionId: 'cs_1',
        invoiceNumber: randomUUID(),
        date: '2027-03-01',
        searchText: '',
        createdAt: now,
        updatedAt: now,
      })
      .execute(),
  );
  return { purchaseId };
}

const ofPurchase = ({ purchaseId }) => ({ id: purchaseId });

const draft = { name: 'Drafted', durationMinutes: 30, price: 100, maxCustomer: 0, occasions: 1 };

export const subscriptionInputs = {
  'assistants.saveServices': ({ locationId, employeeId }) => ({
    services: [draft],
    locationIds: [locationId],
    employeeIds: [employeeId],
  }),
  'assistants.saveEvents': ({ locationId }) => ({ events: [draft], locationIds: [locationId] }),
  'subscription.check': ofPurchase,
  'subscription.cancel': ofPurchase,
  'subscription.invoicePdf': ofPurchase,
};
