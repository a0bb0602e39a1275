import type { Content, TableCell } from 'pdfmake/interfaces.js';
import { quantityWords } from '#catalogue/products/server/unit-words.ts';
import { formatMoney } from '#core/money.ts';
import { labelled } from '#core/text.ts';
import { formatWall } from '#core/time/format.ts';
import { pdfColors, renderPdf, ruledTable } from '#platform/documents/pdf.ts';
import { netUnitPrice, vatGroups } from '../../rules/lines.ts';
import { isCharge } from '../../rules/states.ts';
import {
  addressLines,
  exchangeWords,
  exemptionWords,
  lineName,
  paymentWords,
  rateLabel,
  referenceWords,
  type Words,
} from '../../rules/wording.ts';
import type { PrintedInvoice, InvoiceLine, Party, SellerParty } from '../../schemas.ts';
import { wordsIn } from './words.ts';

type Sheet = {
  invoice: PrintedInvoice;
  t: Words;
  language: string;
  money: (amount: number) => string;
};

const small = { fontSize: 8, color: pdfColors.dimmed };

/** It prints only what the snapshot holds, so that the same PDF can be made again. `logo` is a data address. */
export function renderInvoice(invoice: PrintedInvoice, logo?: string): Promise<Buffer> {
  const { language } = invoice;
  const t = wordsIn(language);
  const money = (amount: number): string => formatMoney(amount, invoice.currency, language);
  const sheet = { invoice, t, language, money };
  const title = `${t(`kinds.${invoice.kind}`)} ${invoice.number ?? ''}`.trim();
  return renderPdf({
    info: { title, author: invoice.seller.name, creationDate: new Date(invoice.issueDate) },
    language,
    pageMargins: [48, 48, 48, 64],
    defaultStyle: { lineHeight: 1.15 },
    watermark: invoice.number ? undefined : { text: t('statuses.draft'), opacity: 0.06 },
    footer: (page, pages) => ({
      ...small,
      margin: [48, 24, 48, 0],
      columns: [
        `${invoice.seller.name} · ${title}`,
        { text: `${page} / ${pages}`, alignment: 'right', width: 40 },
      ],
    }),
    content: [
      heading(sheet, logo),
      {
        margin: [0, 28, 0, 22],
        columnGap: 24,
        columns: [
          { width: '50%', stack: party(sheet, t('document.seller'), invoice.seller) },
          {
            width: '50%',
            stack: party(sheet, t('document.buyer'), { ...invoice.buyer, email: null }),
          },
        ],
      },
      dates(sheet),
      lines(sheet),
      {
        unbreakable: true,
        margin: [0, 20, 0, 18],
        columnGap: 28,
        columns: [rates(sheet), totals(sheet)],
      },
      ...remarks(sheet).map((text): Content => ({ text, margin: [0, 0, 0, 5] })),
      { text: invoice.footer ?? '', color: pdfColors.dimmed, margin: [0, 8, 0, 0] },
      invoice.seller.country === 'HU' && invoice.provider === 'builtIn'
        ? { text: t('document.notReported'), ...small, margin: [0, 10, 0, 0] }
        : [],
    ],
  });
}

function heading({ invoice, t, language }: Sheet, logo?: string): Content {
  return {
    columnGap: 24,
    columns: [
      {
        width: 335,
        stack: [
          { text: t(`kinds.${invoice.kind}`), fontSize: 24, bold: true, color: pdfColors.accent },
          { text: invoice.number ?? t('document.draft'), fontSize: 13, margin: [0, 0, 0, 4] },
          { text: referenceWords(t, invoice, language).join('\n'), color: pdfColors.dimmed },
        ],
      },
      logo ? { image: logo, fit: [140, 56], width: 140, alignment: 'right' } : '',
    ],
  };
}

function party({ t, language }: Sheet, role: string, who: Party & Partial<SellerParty>): Content[] {
  const facts = [
    who.registrationNumber &&
      labelled(t('document.registrationNumber'), who.registrationNumber, language),
    who.taxNumber && labelled(t('fields.taxNumber'), who.taxNumber, language),
    who.vatNumber && labelled(t('document.vatNumber'), who.vatNumber, language),
    who.bankAccount && labelled(t('document.bankAccount'), who.bankAccount, language),
    who.email,
  ];
  return [
    { text: role, ...small, margin: [0, 0, 0, 3] },
    { text: who.name, bold: true, fontSize: 11.5, margin: [0, 0, 0, 2] },
    addressLines(who, language).join('\n'),
    { text: facts.filter(Boolean).join('\n'), margin: [0, 5, 0, 0] },
  ];
}

function dates({ invoice, t, language }: Sheet): Content {
  const day = (date: string): string => formatWall(date, 'date', language);
  const supply = invoice.kind === 'advance' ? 'advanceDate' : 'supplyDate';
  const facts = [
    [t('document.issueDate'), day(invoice.issueDate)],
    [t(`document.${supply}`), day(invoice.supplyDate)],
    [t('document.dueDate'), day(invoice.dueDate)],
    [t('document.paymentMethod'), paymentWords(t, invoice.paymentMethods) || '–'],
  ];
  return {
    layout: 'noBorders',
    table: {
      widths: ['25%', '25%', '25%', '25%'],
      body: [
        facts.map(([label = '', value = '']) => ({
          fillColor: '#f7f6f4',
          margin: [10, 7, 4, 7],
          stack: [
            { text: label, ...small },
            { text: value, bold: true },
          ],
        })),
      ],
    },
  };
}

function figure(text: string): TableCell {
  return { text, alignment: 'right', noWrap: true };
}

function headers(labels: string[]): TableCell[] {
  return labels.map((text, index) => ({ text, ...small, alignment: index ? 'right' : 'left' }));
}

function lines({ invoice, t, language, money }: Sheet): Content {
  const reductions = (line: InvoiceLine): Content[] =>
    (['discount', 'covered'] as const)
      .filter((key) => line[key] !== 0)
      .map((key) => ({
        text: t(`document.${key}`, { amount: money(Math.abs(line[key])) }),
        ...small,
      }));
  const columns = ['item', 'quantity', 'unitPrice', 'net', 'vatRate', 'gross'] as const;
  return {
    margin: [0, 20, 0, 0],
    layout: ruledTable,
    table: {
      headerRows: 1,
      dontBreakRows: true,
      // All are fixed, or one endless word would push the amounts off the page.
      widths: [159, 62, 68, 64, 38, 68],
      body: [
        headers(columns.map((column) => t(`document.${column}`))),
        ...invoice.lines.map((line) => [
          [lineName(line, invoice), ...reductions(line)],
          { text: quantityWords(line, language), alignment: 'right' as const },
          figure(money(netUnitPrice(line))),
          figure(money(line.net)),
          figure(rateLabel(line, language)),
          figure(money(line.gross)),
        ]),
      ],
    },
  };
}

function rates({ invoice, t, language, money }: Sheet): Content {
  const { homeCurrency, exchangeRate } = invoice;
  const home = exchangeRate === null ? [] : [homeCurrency];
  const labels = [
    t('document.vatRate'),
    t('document.net'),
    t('document.vat'),
    ...home.map((currency) => t('document.vatIn', { currency: currency.toUpperCase() })),
    t('document.gross'),
  ];
  return {
    fontSize: 8.5,
    layout: ruledTable,
    table: {
      widths: labels.map((_, index) => (index === 0 ? 'auto' : '*')),
      body: [
        headers(labels),
        ...vatGroups(invoice.lines).map((group) => [
          rateLabel(group, language),
          figure(money(group.net)),
          figure(money(group.vat)),
          ...home.map((currency) => figure(formatMoney(group.homeVat, currency, language))),
          figure(money(group.gross)),
        ]),
      ],
    },
  };
}

function totals({ invoice, t, money }: Sheet): Content & { width: number } {
  const { net, vat, gross, rounding, due } = invoice;
  const row = (label: string, amount: number, style = {}): TableCell[] => [
    { text: label, ...style },
    { text: money(amount), alignment: 'right', noWrap: true, ...style },
  ];
  const total = gross + rounding;
  return {
    width: 185,
    layout: ruledTable,
    table: {
      widths: ['*', 'auto'],
      body: [
        row(t('document.net'), net),
        row(t('document.vat'), vat),
        ...(rounding === 0 ? [] : [row(t('document.rounding'), rounding)]),
        row(t('document.total'), total, { bold: true, fontSize: 13, color: pdfColors.accent }),
        ...(due > 0 && due < total ? [row(t('document.paid'), total - due)] : []),
        ...(due > 0 ? [row(t('document.due'), due, { bold: true })] : []),
      ],
    },
  };
}

function remarks({ invoice, t, language, money }: Sheet): string[] {
  const { due, number, seller, leftOff, homeCurrency } = invoice;
  const homeVat = labelled(
    t('document.vatIn', { currency: homeCurrency.toUpperCase() }),
    formatMoney(invoice.homeVat, homeCurrency, language),
    language,
  );
  return [
    ...vatGroups(invoice.lines).map((group) => {
      const ground = exemptionWords(t, group);
      return ground && `${rateLabel(group, language)} – ${ground}`;
    }),
    invoice.exchangeRate !== null && `${exchangeWords(t, invoice, language)} · ${homeVat}`,
    leftOff > 0 && t('document.leftOff', { amount: money(leftOff) }),
    isCharge(invoice.kind) && due === 0 && t('document.paidInFull'),
    due > 0 &&
      number &&
      seller.bankAccount &&
      t('document.payTo', { number, account: seller.bankAccount }),
    invoice.note,
  ].filter((remark) => typeof remark === 'string');
}
