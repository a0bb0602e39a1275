import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './test/support/programs.ts';

const results = process.env.TEST_RESULTS ?? 'test-results';

export default defineConfig({
  testDir: 'test/journeys',
  outputDir: `${results}/journeys`,
  globalSetup: './test/support/journey-setup.ts',
  reporter: [['list'], ['json', { outputFile: `${results}/playwright.json` }]],
  forbidOnly: true,
  // A journey waits for about a third of its time, so three fill two cores.
  workers: 3,
  timeout: 150_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    // Far from the salons' own zone, so that any use of the browser's clock shows.
    timezoneId: 'Asia/Dubai',
    locale: 'en-US',
    // Every new browser would download the whole app. The offline journey allows them.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: chromiumOptions([
      // A page lives for seconds, too briefly for optimised code to repay its compiling.
      '--js-flags=--max-optimized-bytecode-size=0 --no-maglev --min-semi-space-size=32',
      '--in-process-gpu',
    ]),
  },
});
