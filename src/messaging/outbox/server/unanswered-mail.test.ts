import { expect, test } from 'vitest';
import { install } from '#test/support/installation.ts';
import { createInvoicingSalon } from '#test/support/invoices.ts';
import { startProviders } from '#test/support/messaging.ts';

test('an invoice that the server took without an answer is not sent again', async () => {
  const { smtp, settings } = await startProviders();
  const app = await install({ settings, alone: true });
  const { api, invoice } = await createInvoicingSalon({ app });
  smtp.hangUps = 1;
  const { id } = await invoice({ sendByEmail: true });
  // A job that is to be tried again throws.
  await app.runtime.jobs.runDue(app.runtime);
  expect((await api.invoices.get({ id })).deliveries).toMatchObject([
    { status: 'failed', problem: 'unknown' },
  ]);
});
