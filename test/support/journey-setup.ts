import { startStripe } from '#test/fakes/stripe.ts';
import { runServe } from './command.ts';
import setUpFolder from './folder-setup.ts';
import { findChromium, reportMissing } from './programs.ts';

/** One built server with the demo, shared by the journeys. Those that change things register a salon of their own. */
export default async function setUp() {
  if (!findChromium())
    return reportMissing(
      'Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM_PATH.',
    );
  const removeFolder = setUpFolder();
  const stripe = await startStripe();
  const { url, dataFolder, stop } = await runServe({
    flags: ['--demo'],
    env: stripe.settings,
  }).ready();
  stripe.endpoint = `${url}/webhooks/stripe`;
  process.env.DAYBOOK_TEST_SERVER = JSON.stringify({ url, dataFolder });
  return async () => {
    await stop();
    await stripe.close();
    removeFolder();
  };
}
