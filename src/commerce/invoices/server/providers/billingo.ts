import { z } from 'zod';
import { invalidField } from '#core/errors.ts';
import { setStatus, writeInvoice } from '../invoice-changes.ts';
import { BillingoError, connectBillingo } from './billingo-api.ts';
import { billingoJob } from './billingo-job.ts';
import type { InvoiceProvider } from './provider.ts';

const organisationSchema = z.object({ has_nav_connection: z.boolean().catch(false) });
const blocksSchema = z.object({ data: z.array(z.object({ id: z.int(), name: z.string() })) });

export const billingo: InvoiceProvider = {
  needsApiKey: true,
  reportsToTaxOffice: true,
  async issue(scope, invoice) {
    await setStatus(scope, invoice, 'pending');
    await writeInvoice(scope, invoice.id, { providerProblem: null, providerMessage: null });
    await scope.jobs.queue(scope, billingoJob, { id: invoice.id });
  },
  followPayment: (scope, { id }) => scope.jobs.queue(scope, billingoJob, { id }),
  renewPdf: (scope, { id }) => scope.jobs.queue(scope, billingoJob, { id, renewsPdf: true }),
  async check(runtime, apiKey) {
    if (!apiKey) throw invalidField('settings.apiKey', 'required');
    const api = connectBillingo(runtime.settings.DAYBOOK_BILLINGO_URL, apiKey);
    try {
      const organisation = await api.call('GET /organization', organisationSchema);
      const blocks = await api.call('GET /document-blocks?per_page=100&type=invoice', blocksSchema);
      return {
        problem: null,
        reportsToTaxOffice: organisation.has_nav_connection,
        blocks: blocks.data,
      };
    } catch (error) {
      if (!(error instanceof BillingoError)) throw error;
      return { problem: error.problem, reportsToTaxOffice: false, blocks: [] };
    }
  },
};
