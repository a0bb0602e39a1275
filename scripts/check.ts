// Everything that `npm test` runs. Each step runs even if an earlier one failed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { z } from 'zod';

type Count = { passed: number; failed: number; skipped: number };

const vitestReport = z
  .object({ numPassedTests: z.int(), numFailedTests: z.int(), numPendingTests: z.int() })
  .transform((report): Count => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }));

const playwrightReport = z
  .object({ stats: z.object({ expected: z.int(), unexpected: z.int(), skipped: z.int() }) })
  .transform(({ stats }): Count => ({
    passed: stats.expected,
    failed: stats.unexpected,
    skipped: stats.skipped,
  }));

const steps: Array<{
  name: string;
  command: string;
  report?: { file: string; schema: z.ZodType<Count> };
}> = [
  { name: 'Format', command: 'oxfmt --check' },
  { name: 'Lint', command: 'oxlint --type-aware --deny-warnings' },
  { name: 'Types', command: 'tsc' },
  { name: 'Table types', command: 'tsx scripts/generate-table-types.ts --check' },
  { name: 'Unused code', command: 'knip' },
  {
    name: 'Translations, unit and database tests',
    command:
      'vitest run --reporter=default --reporter=json --outputFile.json=test-results/vitest.json',
    report: { file: 'test-results/vitest.json', schema: vitestReport },
  },
  {
    name: 'Browser journeys',
    command: 'playwright test',
    report: { file: 'test-results/playwright.json', schema: playwrightReport },
  },
];

rmSync('test-results', { recursive: true, force: true });
const total: Count = { passed: 0, failed: 0, skipped: 0 };
const failedSteps: string[] = [];

for (const { name, command, report } of steps) {
  console.log(`\n== ${name}`);
  const isGreen = spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
  const count =
    report && existsSync(report.file)
      ? report.schema.parse(JSON.parse(readFileSync(report.file, 'utf8')))
      : undefined;
  total.passed += count?.passed ?? Number(isGreen);
  total.failed += Math.max(count?.failed ?? 0, Number(!isGreen));
  total.skipped += count?.skipped ?? 0;
  if (!isGreen) failedSteps.push(name);
}

if (failedSteps.length > 0) console.log(`\nFailed: ${failedSteps.join('; ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = failedSteps.length > 0 ? 1 : 0;
