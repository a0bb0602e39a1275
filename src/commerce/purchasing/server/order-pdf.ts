import type { Content, TableCell } from 'pdfmake/interfaces.js';
import { quantityWords } from '#catalogue/products/server/unit-words.ts';
import { readSupplier } from '#commerce/suppliers/server/read-suppliers.ts';
import { pickLanguage } from '#core/languages.ts';
import { formatMoney, formatPercent } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import { labelled } from '#core/text.ts';
import { formatWall } from '#core/time/format.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { billingAt } from '#organisation/company/server/sellers.ts';
import { pdfColors, pdfFile, renderPdf, ruledTable } from '#platform/documents/pdf.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { purchasingMessages } from '../messages/all.ts';
import { lineTotal } from '../rules/totals.ts';
import { readOrder } from './read-orders.ts';

export const purchasingWords = createTranslator(purchasingMessages);

type Line = string | null | undefined;
type Place = Partial<Record<'zip' | 'city' | 'address' | 'country', string | null>>;

export async function orderPdf(
  scope: Scope,
  { id }: { id: string },
  request: { language?: string | null },
): Promise<File> {
  const order = await readOrder(scope, { id });
  const company = await readCompany(scope);
  const supplier = order.supplierId ? await readSupplier(scope, { id: order.supplierId }) : null;
  const location = await scope.db
    .selectFrom('locations')
    .select(['name', 'zip', 'city', 'address', 'country', 'timeZone'])
    .where('id', '=', order.locationId)
    .executeTakeFirstOrThrow();
  const billing = await billingAt(scope, order.locationId);

  const language = pickLanguage([request.language ?? company.defaultLanguage]);
  const t = purchasingWords(language);
  // A price of 0 is one that is not known yet.
  const money = (amount: number): TableCell =>
    right(amount === 0 ? '–' : formatMoney(amount, order.currency, language));
  const fact = (label: string, value: Line): Line => value && labelled(label, value, language);
  const day = (date: string | null): Line => date && formatWall(date, 'date', language);

  const content: Content[] = [
    { text: `${t('order')} ${order.number}`, fontSize: 18, bold: true },
    {
      color: pdfColors.dimmed,
      margin: [0, 4, 0, 20],
      text: lines(
        order.status === 'cancelled' ? t('statuses.cancelled') : null,
        day(dateInZone(location.timeZone, order.orderedAt ?? order.createdAt)),
        fact(t('fields.expectedDate'), day(order.expectedDate)),
        fact(t('pdf.paymentTerms'), supplier?.paymentTerms),
      ),
    },
    {
      columnGap: 20,
      margin: [0, 0, 0, 20],
      columns: [
        party(t('fields.supplier'), order.supplierName, supplier, [
          fact(t('pdf.taxNumber'), supplier?.taxNumber),
          supplier?.contactPerson,
          supplier?.email,
        ]),
        party(t('pdf.buyer'), billing?.companyName ?? company.name, billing ?? null, [
          fact(t('pdf.registrationNumber'), billing?.registrationNumber),
          fact(t('pdf.taxNumber'), billing?.taxNumber),
          billing?.contactPerson,
          company.email,
          company.phone && formatPhone(company.phone),
        ]),
        party(t('fields.location'), location.name, location, []),
      ],
    },
    {
      layout: ruledTable,
      table: {
        headerRows: 1,
        dontBreakRows: true,
        widths: ['*', 'auto', 'auto', 'auto', 'auto'],
        body: [
          [
            { text: t('fields.product'), bold: true },
            ...(['quantity', `${order.priceType}Price`, 'vatRate', 'lineTotal'] as const).map(
              (field) => right(t(`fields.${field}`), true),
            ),
          ],
          ...order.items.map((item) => [
            lines(item.name, item.barcode),
            right(quantityWords(item, language)),
            money(item.unitPrice),
            right(formatPercent(item.vatRate, language, 4)),
            money(lineTotal(item, order.currency)),
          ]),
          ...(['net', 'vat', 'gross'] as const).map((total) => [
            { text: t(`totals.${total}`), colSpan: 4, alignment: 'right' as const, bold: true },
            '',
            '',
            '',
            order.totals.gross > 0
              ? right(formatMoney(order.totals[total], order.currency, language))
              : money(0),
          ]),
        ],
      },
    },
    { text: order.notes ?? '', margin: [0, 20, 0, 0] },
  ];
  const footer = (page: number, pages: number): Content => ({
    text: `${order.number} · ${page}/${pages}`,
    alignment: 'center',
    color: pdfColors.dimmed,
  });
  return pdfFile(order.number, await renderPdf({ info: { title: order.number }, content, footer }));
}

function lines(...texts: Line[]): string {
  return texts.filter(Boolean).join('\n');
}

function right(text: string, bold = false): TableCell {
  return { text, bold, alignment: 'right' };
}

function party(title: string, name: string, place: Place | null, more: Line[]): Content {
  const town = [place?.zip, place?.city, place?.country].filter(Boolean).join(' ');
  return [
    { text: title, color: pdfColors.dimmed },
    { text: name, bold: true, margin: [0, 2] },
    lines(place?.address, town, ...more),
  ];
}
