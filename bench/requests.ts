// How fast the commonest requests answer over HTTP. docs/performance.md has the method. Arguments name the cases to run.
import { readFileSync } from 'node:fs';
import { openRuntime } from '#app/server/open-runtime.ts';
import { addDays, instantOf, wallTimeOf, weekdayOf, weekStart } from '#core/time/dates.ts';
import { wallToMinute } from '#core/time/zones.ts';
import { analyseTables } from '#platform/database/housekeeping.ts';
import { readSettings } from '#platform/settings.ts';
import { runServe } from '#test/support/command.ts';
import setUpFolder, { newFolder } from '#test/support/folder-setup.ts';
import { createDatabase, startPostgres } from '#test/support/postgres.ts';
import { place } from '#test/support/samples.ts';
import { seedLargeSalon } from './large-salon.ts';
import { addOtherCompanies } from './other-companies.ts';
import { percentiles } from './percentiles.ts';

const warmUps = 50;
const rounds = 150;
const searches = ['kovacs', 'anna nagy', 'hanna', '1001234', 'customer777', 'szabo 12', 'nobody'];

const cases = {
  server: (runtime) => seedLargeSalon(runtime),
  embedded: (runtime) => seedLargeSalon(runtime),
  history: (runtime) =>
    seedLargeSalon(runtime, { appointments: 1_000_000, pastDays: 7840, hasSales: false }),
  companies: (runtime) => addOtherCompanies(runtime, 1000).then(() => seedLargeSalon(runtime)),
};

const removeFolder = setUpFolder();
const postgres = await startPostgres({ isDurable: true });
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(cases))
    await runCase(name);
} finally {
  await postgres.stop();
  removeFolder();
}

async function runCase(name) {
  const dataFolder = newFolder();
  const env =
    name === 'embedded'
      ? {}
      : {
          DATABASE_URL: await createDatabase(postgres.url),
          DAYBOOK_SECRET: 'a secret for the benchmark only',
        };
  const { runtime, close } = await openRuntime(
    readSettings(env, { dataFolder, ownUrl: 'http://daybook.test' }),
  );
  const salon = await cases[name](runtime);
  await analyseTables(runtime).finally(close);

  const began = performance.now();
  const run = runServe({ dataFolder, env: { ...env, DAYBOOK_BACKUPS_KEPT: '0' } });
  try {
    const { url } = await run.ready();
    console.log(`\n${name}: serving after ${Math.round(performance.now() - began)} ms`);
    for (const [request, make] of Object.entries(requestsOf(salon)))
      console.log(`  ${request}: ${await measure(url, salon.token, make)}`);
    const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${run.pid}/status`, 'utf8'))?.[1];
    console.log(`  Memory: ${Math.round(kilobytes / 1024)} MB`);
  } finally {
    await run.stop();
  }
}

/** Each round asks for other dates, words or times. */
function requestsOf({ slug, locationId, serviceId, employeeIds, today }) {
  const workday = (from, count) => {
    const days = Array.from({ length: 28 }, (_, day) => addDays(today, from + day));
    return days.filter((date) => weekdayOf(date) !== 0 && weekdayOf(date) !== 7)[count % 24];
  };
  const slots = (from, days) => [
    `/public/${slug}/slots?locationId=${locationId}&serviceIds=${serviceId}&from=${from}&to=${addDays(from, days - 1)}`,
  ];
  return {
    'Free slots, anyone, 30 days': (round) => slots(workday(1, round), 30),
    'Free slots, anyone, one day': (round) => slots(workday(1, round), 1),
    'Calendar week, all staff': (round) => {
      const from = weekStart(addDays(today, 28 - (round % 50) * 7), 1);
      return [`/appointments?locationId=${locationId}&from=${from}&to=${addDays(from, 6)}`];
    },
    'Customer search': (round) => [
      `/customers?searchText=${encodeURIComponent(searches[round % searches.length])}`,
    ],
    'Create a booking': (round) => [
      '/appointments',
      {
        locationId,
        guestName: 'Gina',
        start: instantOf(
          wallToMinute(place.timeZone, workday(62, Math.floor(round / 20)), wallTimeOf(600)),
        ),
        items: [{ serviceId, employeeId: employeeIds[round % 20] }],
      },
    ],
  };
}

async function measure(url, token, make) {
  const times = [];
  for (let round = 0; round < warmUps + rounds; round += 1) {
    const [path, body] = make(round);
    const began = performance.now();
    const response = await fetch(`${url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(!path.startsWith('/public/') && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
    });
    const answer = await response.arrayBuffer();
    times.push(performance.now() - began);
    if (!response.ok) throw new Error(Buffer.from(answer).toString());
  }
  return percentiles(times.slice(warmUps));
}
