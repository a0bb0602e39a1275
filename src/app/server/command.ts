// What the operator's short commands share.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { findCompanyBySlug, type FoundCompany } from '#organisation/company/server/find-company.ts';
import type { Runtime } from '#platform/runtime.ts';
import { readSettings } from '#platform/settings.ts';
import { StartupError } from '#platform/startup-error.ts';
import { askServer } from './control.ts';
import { openRuntime } from './open-runtime.ts';

export type Flags = Partial<Record<string, string>>;

export type Command = {
  name: string;
  /** Each is required. */
  words: string[];
  /** Each with what stands for its value in the usage. */
  flags: Record<string, string>;
  /** Flags that take no value. One that was given is `on`. */
  switches?: string[];
  /** It cannot be handed to a running server. */
  needsStoppedServer?: true;
  /** Returns what to print. */
  run: (runtime: Runtime, words: string[], flags: Flags) => Promise<string>;
};

export function usageOf({ name, words, flags, switches = [] }: Command): string {
  const options = Object.entries({ ...flags, data: 'DIR' }).map(
    ([flag, value]) => `[--${flag} ${value}]`,
  );
  return ['daybook', name, ...words, ...switches.map((flag) => `[--${flag}]`), ...options].join(
    ' ',
  );
}

export async function runCommand(command: Command, args: string[]): Promise<string> {
  const { words, flags } = readArguments(command, args);
  const settings = readSettings(process.env, {
    dataFolder: flags.data ?? 'data',
    ownUrl: 'http://localhost',
  });
  if (!settings.DATABASE_URL && !command.needsStoppedServer) {
    const answer = await askServer(settings.dataFolder, { name: command.name, words, flags });
    if (answer !== undefined) return answer;
    // Otherwise a mistyped folder would pass for an installation with nothing in it.
    if (!existsSync(path.join(settings.dataFolder, 'database')))
      throw new StartupError(
        `The folder ${settings.dataFolder} holds no Daybook database. Name the right one with --data.`,
      );
  }
  const { runtime, close } = await openRuntime(settings);
  return command.run(runtime, words, flags).finally(close);
}

function readArguments(command: Command, args: string[]): { words: string[]; flags: Flags } {
  const options: Record<string, { type: 'string' | 'boolean' }> = {};
  for (const name of [...Object.keys(command.flags), 'data']) options[name] = { type: 'string' };
  for (const name of command.switches ?? []) options[name] = { type: 'boolean' };
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length === command.words.length)
      return {
        // The server that runs it may stand in another folder.
        words: positionals.map((word, index) =>
          command.words[index] === 'FILE' ? path.resolve(word) : word,
        ),
        flags: Object.fromEntries(
          Object.entries(values).map(([name, value]) => [
            name,
            value === true ? 'on' : String(value),
          ]),
        ),
      };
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
