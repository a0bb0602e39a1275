import { renderWithLogo, storePdf } from '../invoice-files.ts';
import { readSeller } from '../invoice-settings.ts';
import { takeNumber } from '../numbers.ts';
import { giveNumber, type InvoiceProvider } from './provider.ts';

export const builtIn: InvoiceProvider = {
  needsApiKey: false,
  reportsToTaxOffice: false,
  async issue(scope, invoice) {
    const seller = await readSeller(scope, invoice.sellerId);
    await giveNumber(scope, invoice, await takeNumber(scope, seller, invoice.issueDate));
  },
  // It keeps no record of its own.
  followPayment: () => Promise.resolve(),
  async renewPdf(scope, invoice) {
    await storePdf(scope, invoice.id, await renderWithLogo(scope, invoice));
  },
  check: () => Promise.resolve({ problem: null, reportsToTaxOffice: false, blocks: [] }),
};
