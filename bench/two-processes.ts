// Two processes on one PostgreSQL server, under sockets and a mixed load. docs/performance.md has the method.
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { addDays, instantOf, wallTimeOf } from '#core/time/dates.ts';
import { wallToMinute } from '#core/time/zones.ts';
import { runServe } from '#test/support/command.ts';
import setUpFolder, { newFolder } from '#test/support/folder-setup.ts';
import { registerSalon } from '#test/support/http.ts';
import { createDatabase, startPostgres } from '#test/support/postgres.ts';
import { place } from '#test/support/samples.ts';
import { percentiles } from './percentiles.ts';
import { processorTime } from './processor-time.ts';

const salonCount = 50;
const socketsEach = 40;
const perSecond = Number(process.argv[2] ?? 200);
const seconds = 60;
const warmUpSeconds = 30;
const firstDay = addDays(new Date().toISOString().slice(0, 10), 2);

const removeFolder = setUpFolder();
const postgres = await startPostgres({ isDurable: true });
const env = {
  DATABASE_URL: await createDatabase(postgres.url),
  DAYBOOK_SECRET: 'a secret for the benchmark only',
};
const dataFolder = newFolder();
const runs = [runServe({ dataFolder, env }), runServe({ dataFolder, env })];
const sockets = [];
const heardAt = new Map();
const agent = new Agent({ keepAlive: true });
try {
  const servers = await Promise.all(runs.map((run) => run.ready()));
  const salons = [];
  while (salons.length < salonCount)
    salons.push({ ...(await registerSalon(servers[0])), booked: 0 });
  for (const salon of salons)
    sockets.push(
      ...(await Promise.all(
        Array.from({ length: socketsEach }, (_, index) => listen(servers, index, salon.token)),
      )),
    );

  await load(servers, salons, perSecond / 2, warmUpSeconds);
  const before = timesSpent();
  const { times, changes, errors } = await load(servers, salons, perSecond, seconds);
  const [app, database, own] = timesSpent().map((spent, index) =>
    ((spent - before[index]) / times.length).toFixed(1),
  );
  await setTimeout(1000);
  const delays = changes.map(({ key, sentAt }) => (heardAt.get(key) ?? Infinity) - sentAt);
  console.log(
    `${times.length} requests, ${errors.length} errors: ${percentiles(times)}`,
    errors.slice(0, 3),
  );
  console.log(
    `Processor time for each: Daybook ${app} ms, PostgreSQL ${database} ms, this program ${own} ms`,
  );
  console.log(
    `${sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length} of ${sockets.length} sockets are open.`,
  );
  console.log(
    `From sending a change to a client of the other process, ${delays.length} times: ${percentiles(delays)}`,
  );
} finally {
  for (const socket of sockets) socket.terminate();
  agent.destroy();
  await Promise.all(runs.map((run) => run.stop()));
  await postgres.stop();
  removeFolder();
}

function timesSpent() {
  const { user, system } = process.cpuUsage();
  return [
    processorTime(runs[0].pid) + processorTime(runs[1].pid),
    processorTime(postgres.pid()),
    (user + system) / 1000,
  ];
}

/** Not `fetch`, which would take several times as much of the processors that it shares with the servers. */
function send(url, token, route, body) {
  const [method, path] = route.split(' ');
  const headers = {
    ...(!path.startsWith('/public/') && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  return new Promise((resolve, reject) => {
    request(`${url}/api/v1${path}`, { agent, method, headers }, (response) =>
      resolve(text(response).then((answer) => ({ status: response.statusCode, answer }))),
    )
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** The last socket of a company on each process notes when it hears of a record. */
function listen(servers, index, token) {
  const socket = new WebSocket(`${servers[index % 2].url.replace('http', 'ws')}/ws`);
  if (index >= socketsEach - 2)
    socket.on('message', (data) =>
      heardAt.set(`${index % 2} ${JSON.parse(data).ids?.[0]}`, performance.now()),
    );
  return new Promise((resolve, reject) => {
    socket.once('error', reject).once('message', () => resolve(socket));
    socket.once('open', () => socket.send(JSON.stringify({ type: 'AUTH', token })));
  });
}

/** Requests go out on time, whether or not earlier ones have been answered. */
async function load(servers, salons, rate, duration) {
  const result = { times: [], changes: [], errors: [] };
  const pending = [];
  const began = performance.now();
  for (let count = 0; count < rate * duration; count += 1) {
    const wait = began + (count * 1000) / rate - performance.now();
    if (wait > 1) await setTimeout(wait);
    const [salon, side] = [salons[Math.floor(count / 11) % salonCount], count % 2];
    const [route, body] = requestOf(salon, count % 11);
    const sentAt = performance.now();
    pending.push(
      send(servers[side].url, salon.token, route, body).then(
        ({ status, answer }) => {
          result.times.push(performance.now() - sentAt);
          if (status >= 300) result.errors.push(answer);
          else if (body)
            result.changes.push({ key: `${1 - side} ${JSON.parse(answer).id}`, sentAt });
        },
        (error) => result.errors.push(error),
      ),
    );
  }
  await Promise.all(pending);
  return result;
}

/** Of eleven: a booking, a new customer, and nine reads of calendars, free times and customers. */
function requestOf(salon, turn) {
  const { locationId, slug, service, employee, customer } = salon;
  const day = `locationId=${locationId}&from=${firstDay}&to=${firstDay}`;
  if (turn === 0) {
    const count = (salon.booked += 1);
    const start = instantOf(
      wallToMinute(
        place.timeZone,
        addDays(firstDay, Math.floor(count / 7)),
        wallTimeOf(540 + (count % 7) * 60),
      ),
    );
    return [
      'POST /appointments',
      {
        locationId,
        start,
        customerId: customer.id,
        items: [{ serviceId: service.id, employeeId: employee.id }],
      },
    ];
  }
  if (turn === 5) return ['POST /customers', { name: 'Walk In' }];
  return [
    [
      `GET /appointments?${day}`,
      `GET /public/${slug}/slots?${day}&serviceIds=${service.id}`,
      'GET /customers?searchText=szucs',
    ][turn % 3],
  ];
}
