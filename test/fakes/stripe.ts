import { createHmac, randomUUID } from 'node:crypto';
import Fastify from 'fastify';

const platformKey = 'sk_test_platform';
export const ownKey = 'sk_test_own';
export const webhookSecret = 'whsec_fake';
export const cards = {
  good: '4242424242424242',
  poor: '4000000000009995',
  stolen: '4000000000009979',
};

const declines = { [cards.poor]: 'insufficient_funds', [cards.stolen]: 'stolen_card' };
const newId = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const refusal = (statusCode, message) => Object.assign(new Error(message), { statusCode });
const page = (reply, title, body) =>
  reply
    .type('text/html')
    .send(
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><h1>${title}</h1>${body}`,
    );

/** `a[b][0]=c` as nested objects. */
function parseForm(text) {
  const fields = {};
  for (const [name, value] of new URLSearchParams(text)) {
    const path = name.replaceAll(']', '').split('[');
    const last = path.pop();
    path.reduce((parent, key) => (parent[key] ??= {}), fields)[last] = value;
  }
  return fields;
}

/**
 * Stripe's v1 API on loopback, with its hosted pages. Events gather in `events` until a test delivers
 * them, or go out at once when `endpoint` is set (`platformEndpoint` for the platform's own account).
 * While `isDown`, the API answers 500.
 */
export async function startStripe({ clock = () => new Date() } = {}) {
  const server = Fastify({ forceCloseConnections: true });
  const own = { id: newId('acct'), object: 'account', charges_enabled: true };
  const accounts = [own];
  const replies = new Map();
  const stripe = {
    sessions: [],
    refunds: [],
    events: [],
    endpoint: undefined,
    platformEndpoint: undefined,
    isDown: false,
    close: () => server.close(),
  };
  server.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, parseForm(body)),
  );
  server.setErrorHandler(({ statusCode = 500, message }, _request, reply) =>
    reply
      .status(statusCode)
      .header('stripe-should-retry', 'false')
      .send({ error: { type: statusCode < 500 ? 'invalid_request_error' : 'api_error', message } }),
  );

  function find(list, test) {
    const found = list.find(test);
    if (!found) throw refusal(404, 'No such object');
    return found;
  }
  const sessionOf = (id, account) =>
    find(
      stripe.sessions,
      (session) => session.id === id && (!account || session.account === account),
    );
  const shown = (session, expand) => ({
    ...session,
    payment_intent: expand ? session.intent : (session.intent?.id ?? null),
  });

  function api(name, handle) {
    const [method, url] = name.split(' ');
    server.route({
      method,
      url: `/v1${url}`,
      async handler({ headers, body = {}, params, query }) {
        const key = headers.authorization?.replace('Bearer ', '');
        if (key !== platformKey && key !== ownKey) throw refusal(401, 'Invalid API Key provided');
        if (stripe.isDown) throw refusal(500, 'Down');
        const account = key === ownKey ? own.id : (headers['stripe-account'] ?? 'platform');
        const once = headers['idempotency-key'] ?? randomUUID();
        if (!replies.has(once)) replies.set(once, await handle({ body, params, query, account }));
        return replies.get(once);
      },
    });
  }

  stripe.deliver = async (
    event,
    endpoint = stripe.endpoint,
    { secret = webhookSecret, age = 0 } = {},
  ) => {
    const [body, time] = [JSON.stringify(event), Math.floor(Date.now() / 1000) - age];
    const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
    const headers = {
      'content-type': 'application/json',
      'stripe-signature': `t=${time},v1=${signature}`,
    };
    return (await fetch(endpoint, { method: 'POST', headers, body })).status;
  };
  stripe.emit = async (type, account, object) => {
    const event = {
      id: newId('evt'),
      object: 'event',
      type,
      livemode: false,
      data: { object: structuredClone(object) },
    };
    if (account !== own.id && account !== 'platform') event.account = account;
    const endpoint = account === 'platform' ? stripe.platformEndpoint : stripe.endpoint;
    await (endpoint ? stripe.deliver(event, endpoint) : stripe.events.push(event));
  };
  stripe.finishOnboarding = (id) => {
    const account = Object.assign(
      find(accounts, (each) => each.id === id),
      { charges_enabled: true },
    );
    return stripe.emit('account.updated', id, account);
  };
  stripe.pay = async (session, card = cards.good) => {
    if (session.status !== 'open') throw refusal(400, 'This session is over');
    const error = declines[card] ? { code: 'card_declined', decline_code: declines[card] } : null;
    session.intent = {
      id: session.intent?.id ?? newId('pi'),
      object: 'payment_intent',
      last_payment_error: error,
    };
    if (error) return;
    Object.assign(session, { status: 'complete', payment_status: 'paid' });
    await stripe.emit('checkout.session.completed', session.account, shown(session));
  };
  /** Also what its dashboard does. */
  stripe.refund = async ({ intent, account, amount_total: total }, amount, metadata = {}) => {
    const earlier = stripe.refunds.filter(
      (each) => each.payment_intent === intent.id && each.status !== 'failed',
    );
    if (earlier.reduce((sum, each) => sum + each.amount, amount) > total)
      throw refusal(400, 'Refund amount is greater than unrefunded amount');
    const refund = {
      id: newId('re'),
      object: 'refund',
      payment_intent: intent.id,
      account,
      amount,
      metadata,
      status: 'succeeded',
    };
    stripe.refunds.push(refund);
    await stripe.emit('charge.refunded', account, {
      id: newId('ch'),
      object: 'charge',
      payment_intent: intent.id,
    });
    return refund;
  };
  stripe.failRefund = (refund) =>
    stripe.emit('refund.failed', refund.account, Object.assign(refund, { status: 'failed' }));

  api('GET /account', () => own);
  api('GET /accounts/:id', ({ params }) => find(accounts, ({ id }) => id === params.id));
  api(
    'POST /accounts',
    () =>
      accounts[accounts.push({ id: newId('acct'), object: 'account', charges_enabled: false }) - 1],
  );
  api('POST /account_links', ({ body }) => {
    find(accounts, ({ id }) => id === body.account).returnUrl = body.return_url;
    return { object: 'account_link', url: `${stripe.url}/onboarding/${body.account}` };
  });
  api('POST /checkout/sessions', ({ body, account }) => {
    const minutes = (body.expires_at - clock().getTime() / 1000) / 60;
    if (minutes < 30 || minutes > 1440)
      throw refusal(400, 'expires_at must be 30 minutes to 24 hours away');
    if (
      account !== 'platform' &&
      !accounts.some((each) => each.id === account && each.charges_enabled)
    )
      throw refusal(400, 'This account cannot make charges');
    const id = newId('cs');
    const lines = Object.values(body.line_items);
    stripe.sessions.push({
      ...body,
      id,
      object: 'checkout.session',
      account,
      url: `${stripe.url}/pay/${id}`,
      status: 'open',
      payment_status: 'unpaid',
      currency: lines[0].price_data.currency,
      amount_total: lines.reduce(
        (sum, line) => sum + line.quantity * line.price_data.unit_amount,
        0,
      ),
    });
    return shown(sessionOf(id));
  });
  api('GET /checkout/sessions', ({ query, account }) => ({
    object: 'list',
    data: stripe.sessions
      .filter((each) => each.account === account && each.intent?.id === query.payment_intent)
      .map((each) => shown(each)),
  }));
  api('GET /checkout/sessions/:id', ({ params, query, account }) =>
    shown(sessionOf(params.id, account), query['expand[0]']),
  );
  api('POST /checkout/sessions/:id/expire', async ({ params, account }) => {
    const session = sessionOf(params.id, account);
    if (session.status !== 'open') throw refusal(400, 'Only an open session can be expired');
    session.status = 'expired';
    await stripe.emit('checkout.session.expired', account, shown(session));
    return shown(session);
  });
  api('GET /refunds', ({ query, account }) => ({
    object: 'list',
    data: stripe.refunds.filter(
      (each) => each.account === account && each.payment_intent === query.payment_intent,
    ),
  }));
  api('POST /refunds', ({ body, account }) =>
    stripe.refund(
      find(
        stripe.sessions,
        (each) => each.account === account && each.intent?.id === body.payment_intent,
      ),
      Number(body.amount),
      body.metadata,
    ),
  );

  server.get('/onboarding/:id', (_request, reply) =>
    page(reply, 'Fake Stripe onboarding', '<form method="post"><button>Finish</button></form>'),
  );
  server.post('/onboarding/:id', async ({ params }, reply) => {
    await stripe.finishOnboarding(params.id);
    return reply.redirect(find(accounts, ({ id }) => id === params.id).returnUrl, 303);
  });
  server.get('/pay/:id', ({ params }, reply) => {
    const { amount_total: amount, currency, cancel_url: back, intent } = sessionOf(params.id);
    const form =
      '<form method="post"><label>Card number <input name="card"></label><button>Pay</button></form>';
    return page(
      reply,
      'Fake Stripe Checkout',
      `<p>${amount} ${currency}</p>${intent ? '<p>Declined</p>' : ''}${form}<a href="${back}">Back</a>`,
    );
  });
  server.post('/pay/:id', async ({ params, body }, reply) => {
    const session = sessionOf(params.id);
    await stripe.pay(session, body.card);
    return reply.redirect(session.status === 'complete' ? session.success_url : session.url, 303);
  });

  stripe.url = await server.listen({ host: '127.0.0.1', port: 0 });
  stripe.settings = {
    DAYBOOK_STRIPE_URL: stripe.url,
    DAYBOOK_STRIPE_SECRET_KEY: platformKey,
    DAYBOOK_STRIPE_WEBHOOK_SECRET: webhookSecret,
  };
  return stripe;
}
