import type { Logger } from 'pino';
import { findSendingAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import { identifyKey, isApiKey } from '#organisation/api-keys/server/identify-key.ts';
import { identify } from '#organisation/auth/server/identify.ts';
import { refuseExpired } from '#organisation/entitlements/server/enforce.ts';
import { createDatabase } from '#platform/database/database.ts';
import { openEmbeddedDriver } from '#platform/database/embedded-driver.ts';
import { migrate } from '#platform/database/migrate.ts';
import { openServerDriver } from '#platform/database/server-driver.ts';
import { openJobQueue } from '#platform/jobs/job-queue.ts';
import { createLogger } from '#platform/logger.ts';
import type { Runtime } from '#platform/runtime.ts';
import { createSecrets, loadSecret } from '#platform/secrets.ts';
import type { Settings } from '#platform/settings.ts';
import { hooks, jobs } from './wiring.ts';

export type OpenRuntime = { runtime: Runtime; close: () => Promise<void> };

/** Connects and migrates. Nothing is served and no job runs until the caller says so. */
export async function openRuntime(
  settings: Settings,
  logger: Logger = createLogger(settings.DAYBOOK_LOG_LEVEL),
): Promise<OpenRuntime> {
  const driver = settings.DATABASE_URL
    ? await openServerDriver(settings.DATABASE_URL, logger)
    : await openEmbeddedDriver(settings.dataFolder, logger);
  try {
    const secrets = createSecrets(loadSecret(settings));
    const queue = await driver.exclusively(async () => {
      await migrate(driver.pool);
      return openJobQueue(driver, jobs, logger);
    });
    return {
      runtime: {
        settings,
        secrets,
        logger,
        hooks,
        identify: (runtime, token) => (isApiKey(token) ? identifyKey : identify)(runtime, token),
        refuseExpired,
        findSendingAccount,
        jobs: queue,
        database: createDatabase(driver),
        clock: () => new Date(),
        print: (line) => process.stdout.write(`${line}\n`),
      },
      async close() {
        await queue.stop();
        await driver.close();
      },
    };
  } catch (error) {
    await driver.close();
    throw error;
  }
}
