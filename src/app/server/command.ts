// What the operator's short commands share.
import { parseArgs } from 'node:util';
import { findCompanyBySlug, type FoundCompany } from '#organisation/company/server/find-company.ts';
import type { Runtime } from '#platform/runtime.ts';
import { readSettings } from '#platform/settings.ts';
import { StartupError } from '#platform/startup-error.ts';
import { openRuntime } from './open-runtime.ts';

export type Flags = Partial<Record<string, string>>;

export type Command = {
  name: string;
  /** Each is required. */
  words: string[];
  /** Each with what stands for its value in the usage. */
  flags: Record<string, string>;
  /** Returns what to print. */
  run: (runtime: Runtime, words: string[], flags: Flags) => Promise<string>;
};

export function usageOf({ name, words, flags }: Command): string {
  const options = Object.entries({ ...flags, data: 'DIR' }).map(
    ([flag, value]) => `[--${flag} ${value}]`,
  );
  return ['daybook', name, ...words, ...options].join(' ');
}

export async function runCommand(command: Command, args: string[]): Promise<void> {
  const { words, flags } = readArguments(command, args);
  const { runtime, close } = await openRuntime(
    readSettings(process.env, { dataFolder: flags.data ?? 'data', ownUrl: 'http://localhost' }),
  );
  try {
    runtime.print(await command.run(runtime, words, flags));
  } finally {
    await close();
  }
}

function readArguments(command: Command, args: string[]): { words: string[]; flags: Flags } {
  const options: Record<string, { type: 'string' }> = {};
  for (const name of [...Object.keys(command.flags), 'data']) options[name] = { type: 'string' };
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length === command.words.length) return { words: positionals, flags: values };
  } catch {
    // The usage says more than the parser's message.
  }
  throw new StartupError(`Usage: ${usageOf(command)}`);
}

export async function requireCompany(runtime: Runtime, slug: string): Promise<FoundCompany> {
  const company = await findCompanyBySlug(runtime, slug);
  if (!company) throw new StartupError(`No company has the booking page /book/${slug}.`);
  return company;
}
