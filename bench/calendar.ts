// How fast a full calendar answers, in Chromium against the built app. docs/performance.md has the method.
import { chromium } from '@playwright/test';
import { addDays, instantOf, wallTimeOf } from '#core/time/dates.ts';
import { wallToMinute } from '#core/time/zones.ts';
import { runServe } from '#test/support/command.ts';
import setUpFolder from '#test/support/folder-setup.ts';
import { registerSalon } from '#test/support/http.ts';
import { chromiumOptions } from '#test/support/programs.ts';
import { newEmail, password } from '#test/support/samples.ts';

const columns = 20;
const visitsEach = 10;
const rounds = 15;
const firstDay = addDays(new Date().toISOString().slice(0, 10), 3);
const days = [firstDay, addDays(firstDay, 1)];

const removeFolder = setUpFolder();
const run = runServe();
const browser = await chromium.launch(chromiumOptions());
try {
  const server = await run.ready();
  const salon = await fillSalon(server);
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 1920, height: 1080 },
    serviceWorkers: 'block',
  });
  await page.request.post('/api/v1/auth/login', { data: { email: salon.email, password } });
  await page.goto(`/calendar?date=${firstDay}`);
  await page.getByText('Day0 ').first().waitFor();

  report('Moving to a prefetched day', 300, await measure(page, (round) => turnDay(page, round)));
  await page.goto(`/calendar?date=${firstDay}`);
  const untouched = await page.locator('.ec-event').last().elementHandle();
  report(
    'A colleague’s change appears',
    200,
    await measure(page, (round) => watchChange(page, salon, round)),
  );
  console.log(
    `The grid was ${(await untouched.evaluate((card) => card.isConnected)) ? 'not ' : ''}redrawn.`,
  );
} finally {
  await browser.close();
  await run.stop();
  removeFolder();
}

async function fillSalon(server) {
  const { call, locationId, service, employee, ownerId, email } = await registerSalon(server);
  const employeeIds = [employee.id, ownerId];
  while (employeeIds.length < columns) {
    employeeIds.push(
      (
        await call('POST /employees', {
          name: `Stylist ${employeeIds.length}`,
          email: newEmail(),
          baseLocationId: locationId,
        })
      ).id,
    );
  }
  await call(`PATCH /services/${service.id}`, { employeeIds, durationMinutes: 45 });
  const ids = [];
  for (const [index, day] of days.entries()) {
    for (const employeeId of employeeIds) {
      for (let visit = 0; visit < visitsEach; visit += 1) {
        const start = instantOf(wallToMinute('Europe/Budapest', day, wallTimeOf(540 + visit * 45)));
        ids.push(
          (
            await call('POST /appointments', {
              locationId,
              guestName: `Day${index} guest`,
              start,
              items: [{ serviceId: service.id, employeeId }],
            })
          ).id,
        );
      }
    }
  }
  return { call, email, firstId: ids[0] };
}

async function measure(page, once) {
  const times = [];
  for (let round = 0; round < rounds; round += 1) {
    // Time for the prefetch, and for the last round to settle.
    await page.waitForTimeout(1000);
    times.push(await once(round));
  }
  return times.toSorted((first, second) => first - second);
}

/** Resolves with the clock once a frame showing the text on that many cards has been painted. */
function painted(page, text, count) {
  return page.evaluate(
    async ([wanted, cards]) => {
      for (let found = 0; found < cards;) {
        await new Promise(requestAnimationFrame);
        found = Array.from(document.querySelectorAll('.ec-event')).filter((card) =>
          card.textContent.includes(wanted),
        ).length;
      }
      await new Promise((resolve) => setTimeout(resolve));
      return Date.now();
    },
    [text, count],
  );
}

async function turnDay(page, round) {
  const button = await page
    .getByLabel(round % 2 === 0 ? 'Next' : 'Previous', { exact: true })
    .elementHandle();
  const done = painted(page, `Day${(round + 1) % 2}`, columns * visitsEach);
  const began = await button.evaluate((element) => [Date.now(), element.click()][0]);
  return (await done) - began;
}

async function watchChange(page, { call, firstId }, round) {
  const done = painted(page, `Renamed${round}.`, 1);
  const began = Date.now();
  await call(`PATCH /appointments/${firstId}`, { guestName: `Renamed${round}.` });
  return (await done) - began;
}

function report(name, target, times) {
  console.log(
    `${name}: median ${times[Math.floor(rounds / 2)]} ms, slowest ${times.at(-1)} ms (target ${target} ms)`,
  );
}
