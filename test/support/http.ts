import { once } from 'node:events';
import WebSocket from 'ws';
import { codeIn, readOutbox } from './mailbox.ts';
import { everyDay, newEmail, password, place } from './samples.ts';

/** Calls the API as an outside program would: `call('POST /customers', body)`. */
export function httpClient(url, token) {
  return async (route, body, headers = {}) => {
    const [method, path] = route.split(' ');
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${String(token)}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
}

export async function eventually(read) {
  for (let tries = 0; tries < 1200; tries += 1) {
    const value = await read();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`Still nothing from ${read}`);
}

/** The newest of at least `count` messages to an address, from a running server. */
export function awaitMail(dataFolder, address, count = 1) {
  return eventually(async () => (await readOutbox(dataFolder, address)).slice(count - 1).at(-1));
}

/** A company on a running server that is not set up yet. */
export async function registerCompany({ url, dataFolder }) {
  const email = newEmail();
  const companyName = `Salon ${email.slice(0, 12)}`;
  const open = succeeding(httpClient(url));
  const sent = await open('POST /auth/registration-codes', { companyName, email });
  const verificationCode = codeIn(await awaitMail(dataFolder, email));
  await open('POST /auth/register', {
    token: sent.token,
    verificationCode,
    companyName,
    name: 'Olga Owner',
    email,
    password,
  });
  const { token, user } = await open('POST /auth/login', { email, password });
  return { call: succeeding(httpClient(url, token)), token, user, email, companyName };
}

/** A salon on a running server, made only through the API. It is open daily from 09:00 to 17:00. */
export async function registerSalon(server) {
  const { call, token, user, email, companyName } = await registerCompany(server);
  const location = { ...place, openingHours: everyDay('09:00', '17:00') };
  const { locationId } = await call('POST /setup', {
    defaultCurrency: 'huf',
    defaultLanguage: 'en-US',
    baseVat: 27,
    location,
  });
  const employee = await call('POST /employees', {
    name: 'Anna Kiss',
    email: newEmail(),
    baseLocationId: locationId,
  });
  const service = await call('POST /services', {
    name: 'Haircut',
    durationMinutes: 60,
    prices: { basic: 500_000 },
    vatRate: 27,
    locationIds: [locationId],
    employeeIds: [employee.id, user.id],
  });
  const customer = await call('POST /customers', { name: 'Szűcs Győző', phone: '06 30 123 4567' });
  const { slug } = await call('GET /company');
  return {
    call,
    token,
    email,
    companyName,
    slug,
    ownerId: user.id,
    locationId,
    employee,
    service,
    customer,
  };
}

function succeeding(call) {
  return async (route, body) => {
    const response = await call(route, body);
    if (response.status >= 300) throw new Error(`${route}: ${JSON.stringify(response.body)}`);
    return response.body;
  };
}

/** A socket that has sent AUTH and had its answer. `heard` holds every message so far. */
export async function openSocket(url, token, headers = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, { headers });
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.once('close', resolve));
  await once(socket, 'open');
  const send = (message) => socket.send(JSON.stringify(message));
  send({ type: 'AUTH', token });
  await eventually(() => heard.length > 0);
  return {
    heard,
    closed,
    send,
    hear: (type) => eventually(() => heard.find((message) => message.type === type)),
  };
}
