import type { Content } from 'pdfmake/interfaces.js';
import { AppError } from '#core/errors.ts';
import { formatMoney, formatPercent } from '#core/money.ts';
import { type Done, done, type Sending } from '#core/schemas.ts';
import { formatWall } from '#core/time/format.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { pdfColors, pdfFile, renderPdf } from '#platform/documents/pdf.ts';
import { attach } from '#platform/mail/attach.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import { queueCompanyMail } from '#platform/mail/queue-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { voucherMessages } from '../messages/all.ts';
import { lastDayOf } from '../rules/status.ts';
import type { Voucher } from '../schemas.ts';
import { recordVoucher } from './ledger.ts';
import { readVoucher } from './read-vouchers.ts';

const translator = createTranslator(voucherMessages);

type Face = {
  voucher: Voucher;
  company: string;
  language: string;
  kind: string;
  value: string;
  terms: string[];
};

export async function printVoucher(
  scope: Scope,
  request: Pick<Sending, 'id' | 'language'>,
): Promise<File> {
  const face = await faceOf(scope, request);
  return pdfFile(face.kind, await (face.voucher.physical ? drawPlasticCard : drawCard)(face));
}

export async function sendVoucher(scope: Scope, sending: Sending): Promise<Done> {
  const face = await faceOf(scope, sending);
  const { voucher, company, language, kind, value } = face;
  if (voucher.status !== 'valid' && voucher.status !== 'notYet')
    throw new AppError('VOUCHER_REFUSED', { voucherCode: voucher.code, reason: voucher.status });
  const t = translator(language);
  const subject = t('mail.subject', { kind, company });
  await queueCompanyMail(scope, `/gift-cards-coupons?open=${voucher.id}`, {
    senderName: company,
    to: sending.email,
    subject,
    ...composeMail({
      language,
      heading: subject,
      paragraphs: [...(sending.message ? [sending.message] : []), t('mail.text'), ...face.terms],
      facts: [
        { label: voucher.name, value },
        { label: t('fields.code'), value: voucher.code },
      ],
    }),
    attachments: [await attach(pdfFile(kind, await drawCard(face)))],
  });
  await recordVoucher(scope, 'mailed', { after: voucher });
  return done;
}

async function faceOf(scope: Scope, request: Pick<Sending, 'id' | 'language'>): Promise<Face> {
  const voucher = await readVoucher(scope, { id: request.id });
  const company = await readCompany(scope);
  const language = request.language ?? company.defaultLanguage;
  const t = translator(language);
  const { kind, type, currency, startDate, itemNames } = voucher;
  const lastDay = lastDayOf(voucher);
  const owner = voucher.ownerName ?? voucher.customerName;
  const terms = [
    owner && t('card.owner', { name: owner }),
    itemNames.length > 0 && t('card.onlyFor', { names: itemNames.join(', ') }),
    startDate && t('card.from', { date: formatWall(startDate, 'date', language) }),
    lastDay && t('card.until', { date: formatWall(lastDay, 'date', language) }),
    !voucher.combinable && t('card.alone'),
  ];
  return {
    voucher,
    language,
    company: company.name,
    kind: t(`kinds.${kind}`),
    value:
      type === 'percentage'
        ? formatPercent(voucher.discount, language)
        : formatMoney(voucher.amountStart || voucher.discount, currency, language),
    terms: terms.filter((term) => typeof term === 'string'),
  };
}

/** A third of an A4 sheet, to be cut out. */
function drawCard({ voucher, company, language, kind, value, terms }: Face): Promise<Buffer> {
  const words: Content = [
    {
      text: kind.toLocaleUpperCase(language),
      color: pdfColors.accent,
      bold: true,
      characterSpacing: 2,
    },
    { text: company, fontSize: 18, bold: true, marginTop: 4 },
    { text: value, fontSize: 38, bold: true, color: pdfColors.accent, marginTop: 18 },
    { text: voucher.name === kind ? '' : voucher.name, fontSize: 12 },
    { text: voucher.description ?? '', marginTop: 4 },
    { stack: terms, color: pdfColors.dimmed, lineHeight: 1.25, marginTop: 14 },
  ];
  const code: Content = {
    stack: [
      { qr: voucher.code, fit: 120, eccLevel: 'M', alignment: 'center', marginTop: 24 },
      { text: voucher.code, bold: true, fontSize: 12, alignment: 'center', marginTop: 10 },
    ],
  };
  return renderPdf({
    info: { title: `${kind} · ${company}` },
    language,
    content: {
      table: { widths: ['*', 130], body: [[words, code]] },
      layout: {
        hLineWidth: (index) => (index === 0 ? 8 : 0.75),
        hLineColor: (index) => (index === 0 ? pdfColors.accent : pdfColors.rule),
        vLineWidth: (index) => (index === 1 ? 0 : 0.75),
        vLineColor: () => pdfColors.rule,
        paddingTop: () => 26,
        paddingBottom: () => 26,
        paddingLeft: (index) => (index === 0 ? 28 : 0),
        paddingRight: () => 24,
      },
    },
  });
}

/** The size of a bank card, for a card printer or a label. What else is known of it is found by its code. */
function drawPlasticCard({ voucher, company, language, kind, value }: Face): Promise<Buffer> {
  const lastDay = lastDayOf(voucher);
  const until =
    lastDay && translator(language)('card.until', { date: formatWall(lastDay, 'date', language) });
  const name = Array.from(company);
  return renderPdf({
    info: { title: `${kind} · ${company}` },
    language,
    pageSize: { width: 242.6, height: 153 },
    pageMargins: 14,
    content: [
      { text: kind.toLocaleUpperCase(language), color: pdfColors.accent, bold: true, fontSize: 8 },
      {
        text: name.length > 32 ? `${name.slice(0, 31).join('')}…` : company,
        bold: true,
        fontSize: 11,
      },
      {
        text: value,
        fontSize: 18,
        bold: true,
        color: pdfColors.accent,
        absolutePosition: { x: 14, y: 62 },
      },
      {
        text: until ?? '',
        color: pdfColors.dimmed,
        fontSize: 7.5,
        absolutePosition: { x: 14, y: 88 },
      },
      { qr: voucher.code, fit: 66, eccLevel: 'M', absolutePosition: { x: 164, y: 50 } },
      { text: voucher.code, bold: true, fontSize: 8.5, absolutePosition: { x: 14, y: 124 } },
    ],
  });
}
