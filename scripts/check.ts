// Everything that `npm test` runs. Each step runs even if an earlier one failed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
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

type Step = { name: string; command: string; report?: { file: string; schema: z.ZodType<Count> } };

const checks: Step[] = [
  { name: 'Format', command: 'oxfmt --check' },
  { name: 'Lint', command: 'oxlint --type-aware --deny-warnings' },
  { name: 'Types', command: 'tsc' },
  { name: 'Table types', command: 'tsx scripts/generate-table-types.ts --check' },
  { name: 'Unused code', command: 'knip' },
];

const suites: Step[] = [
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

// Each suite spends a good part of its time waiting, so two at once finish sooner even on two cores.
await Promise.all(checks.map(run));
await Promise.all(suites.map(run));

/** Its output is printed whole when it ends, so that steps do not mix. */
async function run({ name, command, report }: Step): Promise<void> {
  console.log(`Started: ${name}`);
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk: Buffer) => output.push(chunk));
  await once(child, 'close');
  console.log(`\n== ${name}\n${Buffer.concat(output).toString()}`);
  const isGreen = child.exitCode === 0;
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
