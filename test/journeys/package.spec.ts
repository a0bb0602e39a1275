import { expect } from '@playwright/test';
import { test } from '#test/support/journey.ts';

test('the packed package prints the demo’s sign-in, and serves guarded, compressed pages', async ({
  server,
}) => {
  const { url, printed } = server;
  expect(printed).toContain('owner@demo.test / Demo-pass-1');

  const page = await fetch(`${url}/calendar`);
  expect(page.headers.get('content-security-policy')).toMatch(
    /default-src 'self'.*frame-ancestors 'none'/,
  );
  const script = await fetch(`${url}${/src="([^"]+\.js)"/.exec(await page.text())[1]}`, {
    headers: { 'accept-encoding': 'br' },
  });
  expect([script.headers.get('content-encoding'), script.headers.get('cache-control')]).toEqual([
    'br',
    'public, max-age=31536000, immutable',
  ]);
  expect([
    (await fetch(`${url}/book/nobody`)).status,
    (await fetch(`${url}/assets/staff/gone.js`)).status,
  ]).toEqual([404, 404]);
});
