import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { registerSalon } from './http.ts';
import { findChromium } from './programs.ts';
import { password } from './samples.ts';

const server = JSON.parse(process.env.DAYBOOK_TEST_SERVER ?? '{}');

export const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

export const inGerman = {
  storageState: {
    cookies: [],
    origins: [{ origin: server.url, localStorage: [{ name: 'daybook.language', value: 'de-DE' }] }],
  },
};

/** A date some days from now. Salons in journeys open daily, so any will do. */
export function inDays(days) {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
}

export const test = base.extend({
  baseURL: server.url,
  server: [server, { option: false }],
  needsChromium: [
    async ({ browserName }, provide, testInfo) => {
      testInfo.skip(!findChromium(), `${browserName} is not installed`);
      await provide();
    },
    { auto: true },
  ],
  /** Opens a page in a browser of its own. A console error or a crash on it fails the test. */
  async openPage({ browser }, provide) {
    const problems = [];
    const contexts = [];
    await provide(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => problems.push(error.error().message));
      context.on('console', (message) => {
        // The browser logs every refused request and dropped socket, expected or not.
        if (
          ['error', 'warning'].includes(message.type()) &&
          !/^(Failed to load resource|WebSocket connection|Service Worker registration blocked)/.test(
            message.text(),
          )
        )
          problems.push(message.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems).toEqual([]);
  },
  async salon({ server: running }, provide) {
    await provide(await registerSalon(running));
  },
  /** The salon's owner, signed in. */
  async ownerPage({ openPage, salon }, provide) {
    await provide(await signIn(await openPage(), salon.email));
  },
});

export async function signIn(page, email, secret = password) {
  const response = await page.request.post('/api/v1/auth/login', {
    data: { email, password: secret },
  });
  expect(response.status()).toBe(200);
  return page;
}

export async function choose(scope, label, option) {
  await scope.getByRole('combobox', { name: label }).click();
  const page = 'page' in scope ? scope.page() : scope;
  await page.getByRole('option', { name: option }).click();
}

/** No axe violation, no sideways scroll and no untranslated key. */
export async function expectSoundScreen(page) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  // A colour that is still fading in would fail the contrast check.
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation.playState !== 'running'),
  );
  // Put in once for each page load: doing it for every check took most of the journeys' time.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    return (await window.axe.run({ runOnly, resultTypes: ['violations'], iframes: false }))
      .violations;
  });
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes
        .slice(0, 3)
        .map(({ html, failureSummary }) => `${page.url()} ${id}: ${html} ${failureSummary}`),
    ),
  ).toEqual([]);
  expect(
    await page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    ),
    page.url(),
  ).toBe(0);
  expect(await page.locator('body').innerText()).not.toMatch(
    /^[a-z]+(:[a-z]+)?\.[a-zA-Z.]+$|\{\{/m,
  );
}

/** The point in the day view at which an employee's column meets a whole hour, such as `10:00 AM`. */
export async function gridPoint(page, employee, hour) {
  const label = page.locator('.ec-body .ec-sidebar').getByText(hour, { exact: true });
  await label.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const [column, row] = [
    await page.locator('.ec-col-head', { hasText: employee }).boundingBox(),
    await label.boundingBox(),
  ];
  return { x: column.x + column.width / 2, y: row.y + row.height / 2 + 8 };
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await page.mouse.up();
}
