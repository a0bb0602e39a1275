import { createServer } from 'node:net';
import { demoOwner } from '#lifecycle/demo/salon.ts';
import { seedDemo } from '#lifecycle/demo/seed-demo.ts';
import { startMissingTrials } from '#lifecycle/subscription/server/jobs.ts';
import { analyseTables } from '#platform/database/housekeeping.ts';
import type { Runtime } from '#platform/runtime.ts';
import { readSettings } from '#platform/settings.ts';
import { errorCode, StartupError } from '#platform/startup-error.ts';
import { commands } from './commands.ts';
import { type Order, takeOrders } from './control.ts';
import { createAppServer } from './create-app-server.ts';
import { openRuntime } from './open-runtime.ts';

export type ServeOptions = { host: string; port: number; dataFolder: string; demo: boolean };

/** Starts everything, and returns the function that stops it cleanly. */
export async function serve({
  host,
  dataFolder,
  demo,
  ...options
}: ServeOptions): Promise<() => Promise<void>> {
  const port = await probePort(host, options.port);
  const shownHost = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  const ownUrl = `http://${shownHost.includes(':') ? `[${shownHost}]` : shownHost}:${port}`;
  const { runtime, close } = await openRuntime(readSettings(process.env, { dataFolder, ownUrl }));

  try {
    // The demo's trial starts once it has its two locations.
    const unbilled = { ...runtime.settings, DAYBOOK_BILLING: 'off' as const };
    const demoLink = demo ? await seedDemo({ ...runtime, settings: unbilled }) : null;
    if (demo) await analyseTables(runtime);
    await startMissingTrials(runtime);
    const server = await createAppServer(runtime);
    await runtime.jobs.work(runtime);
    await server.listen({ host, port }).catch((error: unknown) => {
      throw explainPort(error, host, port);
    });

    const stopOrders =
      runtime.database.kind === 'embedded'
        ? await takeOrders(runtime.settings.dataFolder, (order) => runOrder(runtime, order))
        : undefined;

    runtime.print(`Daybook is running at ${ownUrl}`);
    if (demoLink) {
      runtime.print(`Demo sign-in: ${demoOwner.email} / ${demoOwner.password}`);
      runtime.print(`Demo booking page: ${demoLink}`);
    }
    return async () => {
      await stopOrders?.();
      await server.close();
      await close();
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function runOrder(runtime: Runtime, { name, words, flags }: Order): Promise<string> {
  const command = commands.find((known) => known.name === name && !known.needsStoppedServer);
  if (!command) throw new StartupError(`The running Daybook has no command "${name}".`);
  return command.run(runtime, words, flags);
}

/** Fails before the slow part of a start, and turns port 0 into a free one. */
function probePort(host: string, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const probe = createServer((socket) => socket.destroy());
    probe.once('error', (error) => reject(explainPort(error, host, port)));
    probe.listen(port, host, () => {
      const address = probe.address();
      probe.close(() => resolve(typeof address === 'object' && address ? address.port : port));
    });
  });
}

function explainPort(error: unknown, host: string, port: number): StartupError {
  return new StartupError(
    errorCode(error) === 'EADDRINUSE'
      ? `Port ${port} is already in use, so stop what uses it or choose another with --port.`
      : `Daybook cannot listen on ${host} port ${port} (${errorCode(error)}).`,
  );
}
