import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { createLogger } from '#platform/logger.ts';
import { eventually, httpClient } from '#test/support/http.ts';
import { allOperations } from '#test/support/operations.ts';
import { createSalon, tuesday } from '#test/support/salon.ts';
import { password } from '#test/support/samples.ts';

async function serve() {
  const salon = await createSalon();
  const url = await salon.listen();
  return { ...salon, url, call: httpClient(url, salon.token), open: httpClient(url) };
}

test('an error has a code, a message and its fields, in the caller’s language', async () => {
  const { call } = await serve();
  expect(await call('POST /customers', { email: 'nope' })).toMatchObject({
    status: 400,
    body: {
      code: 'INVALID_INPUT',
      message: 'Some fields need correcting.',
      data: { fields: { name: 'This field is required.', email: 'Enter a valid email address.' } },
    },
  });
  expect(
    (
      await call('GET /customers?rowsPerPage=201', undefined, {
        'accept-language': 'hu-HU,en;q=0.5',
      })
    ).body.data.fields,
  ).toEqual({ rowsPerPage: 'Legfeljebb 200 legyen.' });
});

test('awkward requests get a 4xx with a code', async () => {
  const { call, open, slug } = await serve();
  const answers = await Promise.all([
    call('POST /customers', '{"name":'),
    call('POST /customers', '[]'),
    call('POST /customers', 'null'),
    call('POST /customers', 'name=x', { 'content-type': 'application/x-www-form-urlencoded' }),
    call('POST /customers', { name: 'a\0b' }),
    call('POST /customers', '{"name":"\\ud800"}'),
    call('POST /customers', `{"name":${'['.repeat(20_000)}${']'.repeat(20_000)}}`),
    call('GET /customers?searchText=%00'),
    call('GET /customers?page=1e30'),
    call('GET /customers/not-an-id'),
    call('GET /customers/%E0%A4%A'),
    open(`GET /public/${slug}/slots?serviceIds=,&from=2027-02-30&to=x`),
    call('POST /customers', { name: 'Big', notes: 'x'.repeat(1_100_000) }),
    open('GET /customers'),
    call('GET /nothing'),
    open('GET /public/nobody'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([
    ...Array.from({ length: 12 }, () => 400),
    413,
    401,
    404,
    404,
  ]);
  expect(answers.filter(({ body }) => !body.code || !body.message)).toEqual([]);
});

test('a call that lacks its token or a required field says so', async () => {
  const { call, url } = await serve();
  const refusalOf = async (path) => (await (await fetch(`${url}${path}`)).json()).message;
  expect(await refusalOf('/api/v1/customers')).toMatch(/^No authentication token/);
  expect(await refusalOf('/api/mobile/v1/message')).toBe('Token is required for SMS App API calls');
  expect((await call('POST /customers', {})).body.message).toBe('Missing required parameters');
});

test('an upload that is too large for any operation is told the limit', async () => {
  const { url } = await serve();
  const headers = {
    'content-type': 'multipart/form-data; boundary=x',
    'content-length': 28 * 1024 * 1024,
  };
  const upload = request(`${url}/api/v1/imports/customers`, { method: 'POST', headers });
  upload.flushHeaders();
  const [answer] = await once(upload, 'response');
  expect([answer.statusCode, (await json(answer)).message]).toEqual([
    413,
    'File too large: no upload can be over 25 MB.',
  ]);
  upload.destroy();
});

test('a verb takes an empty body, and a repeated key gives the first answer', async () => {
  const { call, locationId, service, employee } = await serve();
  const booking = {
    locationId,
    guestName: 'Guest',
    start: tuesday('10:00'),
    items: [{ serviceId: service.id, employeeId: employee.id }],
  };
  const first = await call('POST /appointments', booking, { 'idempotency-key': 'k' });
  expect(await call('POST /appointments', booking, { 'idempotency-key': 'k' })).toMatchObject({
    status: 201,
    body: first.body,
  });
  expect(await call('POST /appointments', booking)).toMatchObject({
    status: 409,
    body: { code: 'SLOT_UNAVAILABLE', message: 'This time is already taken.' },
  });
  expect((await call(`POST /appointments/${first.body.id}/cancel`)).body.status).toBe('cancelled');
});

test('the cookie is HttpOnly and SameSite, and another site cannot use it', async () => {
  const { open, email, url } = await serve();
  const [setCookie] = (await open('POST /auth/login', { email, password })).headers.getSetCookie();
  expect(setCookie).toMatch(/HttpOnly; SameSite=Lax/);
  const post = async (headers) =>
    (
      await open(
        'POST /customers',
        { name: 'New' },
        { cookie: setCookie.split(';')[0], ...headers },
      )
    ).status;
  expect(await post({ origin: url })).toBe(201);
  for (const headers of [
    { origin: 'https://other.test' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ])
    expect(await post(headers)).toBe(403);
});

test('the API describes every operation, on a page with no outside asset', async () => {
  const { open, url } = await serve();
  const { openapi, paths } = (await open('GET /openapi.json')).body;
  expect(openapi).toMatch(/^3\.1\./);
  expect(
    allOperations().filter(({ route }) => !paths[route.path]?.[route.method.toLowerCase()]),
  ).toEqual([]);
  const page = await (await fetch(`${url}/api/docs`)).text();
  expect(page).toContain('/appointments/{id}/cancel');
  expect(page).not.toMatch(/(src|href)="(https?:)?\/\//);
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' });
});

test('the log is JSON, with no password, token or link in it', async () => {
  const salon = await createSalon();
  const lines = [];
  salon.runtime.logger = createLogger('debug', { write: (line) => lines.push(JSON.parse(line)) });
  const open = httpClient(await salon.listen());
  const link = (await salon.bookOnline(tuesday('10:00'))).manageUrl.split('/').at(-1);
  const { token } = (await open('POST /auth/login', { email: salon.email, password })).body;
  await open(`GET /public/${salon.slug}/bookings/${link}?secret=${token}`, undefined, {
    authorization: `Bearer ${token}`,
  });
  await eventually(() => lines.filter(({ msg }) => msg === 'request').length === 2);
  expect(lines).toContainEqual(
    expect.objectContaining({ method: 'POST', route: '/api/v1/auth/login', status: 200 }),
  );
  expect(
    [password, token, link].filter((secret) => JSON.stringify(lines).includes(secret)),
  ).toEqual([]);
});

test.each([
  ['0', 429],
  ['1', 404],
])(
  'with DAYBOOK_TRUST_PROXY=%s, a new forwarded address gets %d once the limit is reached',
  async (setting, status) => {
    const salon = await createSalon();
    Object.assign(salon.runtime.settings, {
      DAYBOOK_RATE_LIMITS: 'on',
      DAYBOOK_TRUST_PROXY: setting,
    });
    const open = httpClient(await salon.listen());
    const ask = async (address) =>
      (
        await open(
          'POST /auth/password-reset/company',
          { companyName: 'Nobody' },
          { 'x-forwarded-for': address },
        )
      ).status;
    for (let count = 0; count < 30; count += 1) await ask('192.0.2.7');
    expect([await ask('192.0.2.7'), await ask('192.0.2.8')]).toEqual([429, status]);
  },
);

test('a PATCH leaves alone the fields that it does not send', async () => {
  const { call, url, employee, customer, signInWith } = await serve();
  expect((await call('PATCH /shop/settings', { sellsGiftCards: true })).body).toEqual({
    isOpen: true,
    sellsGiftCards: true,
    payAtPickUp: true,
  });
  expect(
    (await call(`PATCH /employees/${employee.id}/commission`, { serviceCommission: 30 })).body,
  ).toEqual({ serviceCommission: 30, productCommission: 0 });
  const withoutContacts = httpClient(url, (await signInWith(['customers.edit'])).token);
  expect((await withoutContacts(`PATCH /customers/${customer.id}`, { notes: 'Tea' })).status).toBe(
    200,
  );
});
