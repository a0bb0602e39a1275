import { sql } from 'kysely';
import { AppError } from '#core/errors.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { pdfFile } from '#platform/documents/pdf.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Download, Invoice } from '../schemas.ts';
import type { Files, Storage } from '../settings-schemas.ts';
import { renderInvoice } from './documents/invoice-pdf.ts';
import { renderUbl } from './documents/invoice-ubl.ts';
import { announceInvoice, writeInvoice } from './invoice-changes.ts';
import { loadInvoice } from './read-invoices.ts';

export async function downloadPdf(scope: Scope, { id }: { id: string }): Promise<File> {
  const invoice = await loadInvoice(scope, id);
  const file = await pdfOf(scope, invoice);
  if (invoice.number) {
    await writeInvoice(scope, id, { lastDownloadedAt: scope.now.toISOString() });
    await announceInvoice(scope, id, 'UPDATE');
  }
  return file;
}

export async function downloadLink(scope: Scope, { id }: { id: string }): Promise<Download> {
  const invoice = await loadInvoice(scope, id);
  return {
    downloadUrl: `${scope.settings.publicUrl}/api/v1/invoices/${id}/pdf`,
    filename: pdfFile(baseName(invoice), new Uint8Array()).name,
  };
}

export async function downloadUbl(scope: Scope, { id }: { id: string }): Promise<File> {
  const invoice = await loadInvoice(scope, id);
  if (!invoice.number) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'unissued' });
  const name = `${invoice.number.replaceAll(/[^\w.-]+/g, '-')}.xml`;
  return new File([await renderUbl(invoice)], name, { type: 'application/xml' });
}

/** Our own PDF is made when it is first needed, and kept. A provider's is there once it has been fetched. */
export async function pdfOf(scope: Scope, invoice: Invoice): Promise<File> {
  let content = await storedPdf(scope, invoice.id);
  if (!content) {
    const isPreview = invoice.status === 'draft' || invoice.status === 'failed';
    if (invoice.provider !== 'builtIn' && !isPreview)
      throw new AppError('INVOICE_FILE_UNAVAILABLE', { reason: 'notReady' });
    content = await renderWithLogo(scope, invoice);
    if (invoice.number) await storePdf(scope, invoice.id, content);
  }
  return pdfFile(baseName(invoice), content);
}

function baseName({ number, id }: Invoice): string {
  return number ?? `draft-${id.slice(0, 8)}`;
}

export async function renderWithLogo(scope: Scope, invoice: Invoice): Promise<Buffer> {
  const logo = await scope.db
    .selectFrom('companies')
    .innerJoin('files', 'files.id', 'logoId')
    .select('content')
    .executeTakeFirst();
  if (!logo) return renderInvoice(invoice);
  // Images are stored as WebP, which a PDF cannot hold.
  const { default: sharp } = await import('sharp');
  const picture = await sharp(logo.content)
    .resize(560, 224, { fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer();
  return renderInvoice(invoice, `data:image/png;base64,${picture.toString('base64')}`);
}

export async function storedPdf(scope: Scope, invoiceId: string): Promise<Buffer | undefined> {
  const file = await scope.db
    .selectFrom('invoiceFiles')
    .select('content')
    .where('invoiceId', '=', invoiceId)
    .executeTakeFirst();
  return file?.content;
}

export async function storePdf(scope: Scope, invoiceId: string, content: Buffer): Promise<void> {
  const columns = { content, createdAt: scope.now.toISOString() };
  await scope.db
    .insertInto('invoiceFiles')
    .values({ invoiceId, ...columns })
    .onConflict((conflict) => conflict.columns(['companyId', 'invoiceId']).doUpdateSet(columns))
    .execute();
}

const canBeMadeAgain = sql<boolean>`invoice_id in (select id from invoices where provider = 'builtIn')`;

export async function storageStatistics(scope: Scope): Promise<Storage> {
  const counted = scope.db
    .selectFrom('invoiceFiles')
    .select([
      sql<number>`count(*)`.as('files'),
      sql<number>`coalesce(sum(octet_length(content)), 0)`.as('bytes'),
    ]);
  return {
    ...(await counted.executeTakeFirstOrThrow()),
    removable: await counted.where(canBeMadeAgain).executeTakeFirstOrThrow(),
  };
}

export async function cleanUpFiles(
  scope: Scope,
  { olderThanDays }: { olderThanDays: number },
): Promise<{ removed: Files }> {
  const rows = await scope.db
    .deleteFrom('invoiceFiles')
    .where(canBeMadeAgain)
    .where('createdAt', '<=', minutesAfter(scope.now, -olderThanDays * minutesPerDay))
    .returning(sql<number>`octet_length(content)`.as('size'))
    .execute();
  if (rows.length > 0) await announceInvoice(scope, scope.companyId, 'UPDATE');
  return {
    removed: { files: rows.length, bytes: rows.reduce((bytes, { size }) => bytes + size, 0) },
  };
}
