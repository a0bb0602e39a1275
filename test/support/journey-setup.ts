import { startStripe } from '#test/fakes/stripe.ts';
import { runServe } from './command.ts';
import { makeCertificate } from './dovecot.ts';
import setUpFolder, { newFolder } from './folder-setup.ts';
import { eventually } from './http.ts';
import { installPackage } from './pack.ts';
import { createDatabase, startPostgres } from './postgres.ts';
import { findChromium, findDovecot, findPostgres, reportMissing } from './programs.ts';

/**
 * The packed package with the demo, shared by the journeys. Those that change things register a salon of their own.
 * It uses a PostgreSQL server where there is one, which is faster. `first-booking` always runs on the embedded database.
 */
export default async function setUp() {
  if (!findChromium())
    return reportMissing(
      'Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM_PATH.',
    );
  const removeFolder = setUpFolder();
  const stripe = await startStripe();
  const postgres = findPostgres() && (await startPostgres());
  const database = postgres && {
    DATABASE_URL: await createDatabase(postgres.url),
    DAYBOOK_SECRET: 'a secret for tests only',
  };
  const certificate = findDovecot() && makeCertificate(newFolder());
  const { url, dataFolder, output, stop } = await runServe({
    command: installPackage(),
    flags: ['--demo'],
    env: {
      DAYBOOK_PRIVATE_HOSTS: 'allow',
      NODE_EXTRA_CA_CERTS: certificate?.file,
      ...stripe.settings,
      ...database,
    },
  }).ready();
  await eventually(() => output.stdout.includes('Demo booking page'));
  stripe.endpoint = `${url}/webhooks/stripe`;
  process.env.DAYBOOK_TEST_SERVER = JSON.stringify({
    url,
    dataFolder,
    certificate,
    printed: output.stdout,
  });
  return async () => {
    await stop();
    await postgres?.stop();
    await stripe.close();
    removeFolder();
  };
}
