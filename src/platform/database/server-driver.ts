import pg from 'pg';
import type { Logger } from 'pino';
import { errorMessage, StartupError } from '#platform/startup-error.ts';
import { createTypeParsers, type Driver } from './driver.ts';

const startupLock = 7_460_001;
const relistenMilliseconds = 1000;

export async function openServerDriver(connectionString: string, logger: Logger): Promise<Driver> {
  const config = {
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    application_name: 'daybook',
  };
  const pool = new pg.Pool({ ...config, max: 12, types: createTypeParsers() });
  const logLoss = (error: Error): void => logger.warn({ err: error }, 'database connection lost');
  pool.on('error', logLoss);
  // A client that is checked out has no other listener, and an unheard error ends the process.
  pool.on('connect', (client) => client.on('error', () => undefined));

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new StartupError(
      `The database in DATABASE_URL cannot be reached (${errorMessage(error)}).`,
    );
  }

  const listeners = new Set<pg.Client>();
  let isClosed = false;

  const listen: Driver['listen'] = async (channel, onPayload, onGap) => {
    const client = new pg.Client(config);
    client.on('error', logLoss);
    client.on('notification', ({ payload }) => onPayload(payload ?? ''));
    try {
      await client.connect();
      await client.query(`listen ${pg.escapeIdentifier(channel)}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (isClosed) return client.end();
    listeners.add(client);

    const retry = (): void => {
      setTimeout(() => {
        if (!isClosed) listen(channel, onPayload, onGap).then(onGap, retry);
      }, relistenMilliseconds).unref();
    };
    client.once('end', () => {
      listeners.delete(client);
      retry();
    });
  };

  return {
    kind: 'server',
    pool,
    listen,
    async exclusively(work) {
      const client = await pool.connect();
      try {
        await client.query('select pg_advisory_lock($1)', [startupLock]);
        return await work();
      } finally {
        // Closing the connection releases the lock.
        client.release(true);
      }
    },
    async close() {
      isClosed = true;
      await Promise.all([pool.end(), ...Array.from(listeners, (client) => client.end())]);
    },
  };
}
