#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { errorMessage, StartupError } from '#platform/startup-error.ts';
import { runCommand, usageOf } from './server/command.ts';
import { commands } from './server/commands.ts';
import { serve, type ServeOptions } from './server/serve.ts';

const usage = `Usage: daybook serve [--port N] [--host H] [--data DIR] [--demo]
${commands.map((command) => `       ${usageOf(command)}`).join('\n')}

  --port N    the port to listen on (3000)
  --host H    the address to listen on (127.0.0.1)
  --data DIR  where the embedded database and the outbox are kept (./data)
  --demo      add a demo salon, once, and print its sign-in

backup writes every company to one file, and restore reads it into an empty installation, or
with --replace over one that has data. check verifies bookings, books and stock. reset-password
prints a new password.

companies lists every company with its subscription. grant gives free days, and credit-sms
prepaid SMS credit, to the company whose booking page is /book/SLUG.

Settings are read from the environment and from .env.`;

const shutdownMilliseconds = 15_000;

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}

async function main(commandLine: string[]): Promise<void> {
  const [command, ...flags] = commandLine;
  if (command === undefined || command === 'help' || commandLine.includes('--help'))
    return console.log(usage);
  if (existsSync('.env')) process.loadEnvFile('.env');
  const known = commands.find(({ name }) => name === command);
  if (known) return console.log(await runCommand(known, flags));
  if (command !== 'serve')
    throw new StartupError(`There is no command "${command}". See daybook --help.`);
  stopOnSignal(await serve(readServeOptions(flags)));
}

function readServeOptions(flags: string[]): ServeOptions {
  try {
    const { values } = parseArgs({
      args: flags,
      options: {
        port: { type: 'string', default: '3000' },
        host: { type: 'string', default: '127.0.0.1' },
        data: { type: 'string', default: 'data' },
        demo: { type: 'boolean', default: false },
      },
    });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
      throw new Error('--port must be a number up to 65535');
    return {
      port: Number(values.port),
      host: values.host,
      dataFolder: values.data,
      demo: values.demo,
    };
  } catch (error) {
    throw new StartupError(`${errorMessage(error).split(/\.\s/)[0]}. See daybook --help.`);
  }
}

/** Requests and jobs under way may finish. npm passes a signal on as well, so a second one is ignored. */
function stopOnSignal(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      setTimeout(() => process.exit(1), shutdownMilliseconds);
      stopping ??= stop().then(() => process.exit(0));
    });
  }
}
