import { once } from 'node:events';
import { createServer } from 'node:http';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { createSecrets } from '#platform/secrets.ts';
import { install } from '#test/support/installation.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { deliverDue } from './deliver.ts';

/** Each of `answers` meets one request: a status, or 'drop'. */
async function listening() {
  const salon = await createSalon({
    app: await install({ settings: { DAYBOOK_PRIVATE_HOSTS: 'allow' } }),
  });
  const [calls, answers] = [[], []];
  const server = createServer(async (request, response) => {
    calls.push({
      headers: request.headers,
      body: Buffer.concat(await request.toArray()).toString(),
    });
    const answer = answers.shift() ?? 204;
    if (answer === 'drop') request.socket.destroy();
    else response.writeHead(answer, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const url = `http://localhost:${server.address().port}/hook`;
  const webhook = await salon.api.webhooks.create({
    name: 'Books',
    url,
    recordTypes: ['customer'],
  });
  // Jobs that are left over must not call this port after the test.
  onTestFinished(() => salon.api.webhooks.delete(webhook));
  return {
    ...salon,
    webhook,
    calls,
    answers,
    deliver: () => deliverDue(salon.runtime, salon.companyId),
    log: async () => (await salon.api.webhooks.deliveries(webhook)).data,
  };
}

test('a chosen change is delivered once, signed by the convention, and a refused one is not', async () => {
  const { api, book, customer, webhook, calls, deliver, log, runtime } = await listening();
  await book(tuesday('09:00'));
  await refusal(api.customers.create({ name: 'Twin', phone: customer.phone }));
  await api.customers.update({ id: customer.id, notes: 'Private words' });
  await Promise.all([deliver(), deliver()]);

  expect(calls).toHaveLength(1);
  const [{ headers, body }] = calls;
  expect(JSON.parse(body)).toEqual({
    type: 'customer.updated',
    timestamp: '2027-03-01T06:00:00.000Z',
    data: { id: customer.id, changedFields: ['notes'] },
  });
  expect(Number(headers['webhook-timestamp']) * 1000).toBe(runtime.clock().getTime());
  expect(headers['webhook-signature']).toBe(
    new Webhook(webhook.secret).sign(headers['webhook-id'], runtime.clock(), body),
  );
  expect(await log()).toMatchObject([
    { id: headers['webhook-id'], status: 'delivered', responseStatus: 204 },
  ]);
  expect(JSON.stringify([await api.webhooks.list(), await api.audit.list({})])).not.toContain(
    webhook.secret,
  );

  const { secret } = await api.webhooks.replaceSecret(webhook);
  await api.webhooks.test(webhook);
  await deliver();
  expect(calls[1].headers['webhook-signature']).toBe(
    new Webhook(secret).sign(calls[1].headers['webhook-id'], runtime.clock(), calls[1].body),
  );
});

test('a failure is tried ten times under one id, then by hand, and 410 switches the webhook off', async () => {
  const { api, webhook, calls, answers, deliver, log, setNow } = await listening();
  answers.push('drop', 302, ...Array.from({ length: 8 }, () => 500));
  await api.customers.create({ name: 'New' });
  await deliver();
  await deliver();
  expect(await log()).toMatchObject([
    { attempts: 1, problem: 'unreachable', dueAt: '2027-03-01T06:01:00.000Z' },
  ]);
  for (let [last] = await log(); last.dueAt; [last] = await log()) {
    setNow(last.dueAt);
    await deliver();
  }
  const [failed] = await log();
  expect(failed).toMatchObject({ status: 'failed', attempts: 10, responseStatus: 500 });
  expect(calls.map(({ headers }) => headers['webhook-id'])).toEqual(
    Array.from({ length: 10 }, () => failed.id),
  );
  expect((await api.webhooks.list()).data[0].isFailing).toBe(true);

  await api.webhooks.redeliver({ id: webhook.id, deliveryId: failed.id });
  await deliver();
  expect((await log())[0].status).toBe('delivered');

  answers.push(410);
  await api.webhooks.test(webhook);
  await deliver();
  await api.customers.create({ name: 'Unheard' });
  expect((await log()).map(({ status }) => status)).toEqual(['failed', 'delivered']);
  expect((await refusal(api.webhooks.test(webhook))).code).toBe('WEBHOOK_OFF');
});

test('a private address is refused in the form, and again when it is called', async () => {
  const { api, webhook, calls, deliver, log, runtime } = await listening();
  runtime.settings.DAYBOOK_PRIVATE_HOSTS = 'refuse';
  const ruleFor = async (url) =>
    (await refusal(api.webhooks.create({ name: 'Bad', url }))).fields.url.rule;
  expect([
    await ruleFor(webhook.url),
    await ruleFor('ftp://hook.invalid'),
    await ruleFor('https://a:b@hook.invalid'),
  ]).toEqual(['privateHost', 'webhookUrl', 'webhookUrl']);
  await api.webhooks.test(webhook);
  await deliver();
  expect([calls, (await log())[0].problem]).toEqual([[], 'privateAddress']);
});

test('after a restore without the secret, the log says so, and a new signing secret mends it', async () => {
  const { api, runtime, webhook, calls, deliver, log, setNow } = await listening();
  runtime.secrets = createSecrets('another secret altogether');
  await api.webhooks.test(webhook);
  await deliver();
  expect(await log()).toMatchObject([{ status: 'pending', attempts: 1, problem: 'unreadable' }]);
  expect(calls).toEqual([]);

  await api.webhooks.replaceSecret(webhook);
  setNow('2027-03-01T06:01:00Z');
  await deliver();
  expect(await log()).toMatchObject([{ status: 'delivered' }]);
});
