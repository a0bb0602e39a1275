import { z } from 'zod';
import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { sum } from '#core/arithmetic.ts';
import { minutesAfter } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { isCharge, isStanding } from '../../rules/states.ts';
import type { Invoice } from '../../schemas.ts';
import { deliverInvoiceJob } from '../deliveries.ts';
import {
  announceInvoice,
  invoiceSubject,
  lockedInvoice,
  setStatus,
  writeInvoice,
} from '../invoice-changes.ts';
import { storedPdf, storePdf } from '../invoice-files.ts';
import { apiKeyOf, readSeller } from '../invoice-settings.ts';
import { loadInvoice } from '../read-invoices.ts';
import { type BillingoApi, BillingoError, connectBillingo } from './billingo-api.ts';
import {
  type BillingoDocument,
  findDocument,
  type Order,
  prepareDocument,
  reportPayment,
} from './billingo-documents.ts';
import { giveNumber } from './provider.ts';

/** Longer than an attempt can take, and time enough for Billingo to finish a request that we gave up on. */
const claimMinutes = 3;

/** Runs one short transaction. Calls to Billingo go between them. */
type Step = <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>;
type Claim = Order & { api: BillingoApi; mayExist: boolean };

/** Does whatever an invoice still lacks: its number, its payment and its PDF. It throws to be run again. */
export const billingoJob = defineJob({
  name: 'billingo-invoice',
  payload: z.object({ id: z.string(), renewsPdf: z.boolean().default(false) }),
  async run({ runtime, companyId }, { id, renewsPdf }): Promise<void> {
    if (!companyId) return;
    const step: Step = (work) => inCompany(runtime, companyId, system, work);
    const claim = await step((scope) => claimInvoice(scope, id));
    if (claim) await createDocument(step, claim);
    await followDocument(step, id, renewsPdf);
  },
});

async function connect(scope: Scope, { sellerId }: Invoice): Promise<BillingoApi> {
  const apiKey = apiKeyOf(scope, await readSeller(scope, sellerId)) ?? '';
  return connectBillingo(scope.settings.DAYBOOK_BILLINGO_URL, apiKey);
}

/** Only one attempt at a time may hold an invoice, and only after those that it builds on. */
async function claimInvoice(scope: Scope, id: string): Promise<Claim | null> {
  await lockBooks(scope);
  const own = await scope.db
    .selectFrom('invoices')
    .select(['position', 'mayExist', 'claimedUntil'])
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .executeTakeFirst();
  if (!own) return null;
  if (own.claimedUntil && new Date(own.claimedUntil) > scope.now)
    throw new Error('An earlier attempt may still be under way.');

  const invoice = await loadInvoice(scope, id);
  const earlier = await scope.db
    .selectFrom('invoices')
    .select(['id', 'number', 'externalId', 'gross', 'sellerId'])
    .where(
      isAnyOf(
        'id',
        invoice.related.map((other) => other.id),
      ),
    )
    .where((eb) => eb('position', '<', own.position).or('saleId', '<>', invoice.saleId))
    .execute();
  if (earlier.some(({ number }) => number === null)) return null;

  await writeInvoice(scope, id, { claimedUntil: minutesAfter(scope.now, claimMinutes) });
  const deducted = (advanceId: string): number =>
    sum(invoice.lines.filter((line) => line.advanceId === advanceId).map(({ gross }) => -gross));
  return {
    invoice,
    api: await connect(scope, invoice),
    mayExist: own.mayExist,
    blockId: (await readSeller(scope, invoice.sellerId)).settings.billingoBlockId,
    originalId: earlier.find((other) => other.id === invoice.originalId)?.externalId ?? null,
    knownIds: earlier.flatMap(({ externalId }) => externalId ?? []),
    wholeAdvances: earlier.flatMap(({ id: advanceId, externalId, gross, sellerId }) =>
      externalId && sellerId === invoice.sellerId && gross > 0 && deducted(advanceId) === gross
        ? { id: advanceId, externalId }
        : [],
    ),
  };
}

async function createDocument(step: Step, claim: Claim): Promise<void> {
  const { api, invoice } = claim;
  let { mayExist } = claim;
  let isRequested = false;
  try {
    let document = mayExist ? await findDocument(api, claim) : null;
    if (!document) {
      mayExist = false;
      const create = await prepareDocument(api, claim);
      // Committed first, so that even after a crash the next attempt looks before it creates.
      await step((scope) =>
        writeInvoice(scope, invoice.id, {
          mayExist: true,
          claimedUntil: minutesAfter(scope.now, claimMinutes),
        }),
      );
      isRequested = true;
      document = await create();
    }
    const created = document;
    await step((scope) => acceptDocument(scope, invoice.id, created));
  } catch (error) {
    if (!(error instanceof BillingoError)) throw error;
    const isUnanswered = isRequested && error.problem === 'unreachable';
    const isPassing = error.problem === 'unreachable' || error.problem === 'busy';
    await step(async (scope) => {
      await lockBooks(scope);
      await writeInvoice(scope, invoice.id, {
        providerProblem: error.problem,
        providerMessage: error.detail,
        ...(isUnanswered ? {} : { mayExist, claimedUntil: null }),
      });
      await announceInvoice(scope, invoice.id, 'UPDATE');
      if (!isPassing && !mayExist) await giveUp(scope, invoice.id);
    });
    if (isPassing || mayExist) throw error;
  }
}

async function acceptDocument(scope: Scope, id: string, document: BillingoDocument): Promise<void> {
  const invoice = await lockedInvoice(scope, id);
  if (invoice.number) return;
  await writeInvoice(scope, id, {
    externalId: document.id,
    issueDate: document.invoice_date,
    mayExist: false,
    claimedUntil: null,
    providerKnowsPaid: invoice.due === 0,
  });
  await giveNumber(scope, invoice, document.invoice_number);
  await wakeFollowers(scope, invoice);
}

/** Billingo certainly holds no such invoice, so there is nothing for a waiting storno or correction to change. */
async function giveUp(scope: Scope, id: string): Promise<void> {
  const invoice = await loadInvoice(scope, id);
  await setStatus(scope, invoice, 'failed');
  const changes = invoice.related.filter(({ originalId }) => originalId === id);
  const isCancelled = changes.some(({ kind }) => kind === 'storno');
  const ids = [...changes.map((change) => change.id), ...(isCancelled ? [id] : [])];
  if (ids.length === 0) return;
  await scope.db.deleteFrom('invoiceLines').where(isAnyOf('advanceId', ids)).execute();
  await scope.db.deleteFrom('invoices').where(isAnyOf('id', ids)).execute();
  for (const goneId of ids)
    await recordChange(scope, invoiceSubject, { verb: 'deleted', id: goneId });
  await wakeFollowers(scope, invoice);
}

async function wakeFollowers(scope: Scope, { id, saleId }: Invoice): Promise<void> {
  const deducting = scope.db
    .selectFrom('invoiceLines')
    .select('invoiceId')
    .where('advanceId', '=', id);
  const waiting = await scope.db
    .selectFrom('invoices')
    .select('id')
    .where('status', '=', 'pending')
    .where((eb) => eb.or([eb('saleId', '=', saleId), eb('id', 'in', deducting)]))
    .execute();
  for (const follower of waiting) await scope.jobs.queue(scope, billingoJob, follower);
}

async function followDocument(step: Step, id: string, renewsPdf: boolean): Promise<void> {
  const state = await step(async (scope) => {
    const row = await scope.db
      .selectFrom('invoices')
      .select(['externalId', 'providerKnowsPaid'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row?.externalId) return null;
    const invoice = await loadInvoice(scope, id);
    return {
      invoice,
      documentId: row.externalId,
      knowsPaid: row.providerKnowsPaid,
      api: await connect(scope, invoice),
      hasPdf: (await storedPdf(scope, id)) !== undefined,
      today: dateInZone(invoice.timeZone, scope.now),
    };
  });
  if (!state) return;
  const { invoice, api, documentId } = state;

  if (renewsPdf || !state.hasPdf) {
    const content = await api.download(documentId);
    if (!content) throw new Error('Billingo has not made the PDF yet.');
    await step((scope) => acceptPdf(scope, id, content));
  }
  const isPaid = invoice.owed === 0;
  if (isCharge(invoice.kind) && isStanding(invoice.status) && isPaid !== state.knowsPaid) {
    await reportPayment(api, invoice, documentId, state.today);
    await step((scope) => writeInvoice(scope, id, { providerKnowsPaid: isPaid }));
  }
}

async function acceptPdf(scope: Scope, invoiceId: string, content: Buffer): Promise<void> {
  const { deliveries } = await lockedInvoice(scope, invoiceId);
  // Emails have waited for the first PDF.
  const waiting = (await storedPdf(scope, invoiceId)) ? [] : deliveries;
  await storePdf(scope, invoiceId, content);
  for (const { id } of waiting) await scope.jobs.queue(scope, deliverInvoiceJob, { invoiceId, id });
  await announceInvoice(scope, invoiceId, 'UPDATE');
}
