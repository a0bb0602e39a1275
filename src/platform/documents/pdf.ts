import { createRequire } from 'node:module';
import path from 'node:path';
import type { CustomTableLayout, TDocumentDefinitions } from 'pdfmake/interfaces.js';

export const pdfColors = { ink: '#1f1d1b', dimmed: '#636b74', rule: '#e7e4df', accent: '#0f6b5c' };

/** A table with hairlines between its rows, and no padding at its outer edges. */
export const ruledTable: CustomTableLayout = {
  hLineWidth: (index) => (index === 0 ? 0 : 0.5),
  vLineWidth: () => 0,
  hLineColor: () => pdfColors.rule,
  paddingTop: () => 5,
  paddingBottom: () => 5,
  paddingLeft: (index) => (index === 0 ? 0 : 4),
  paddingRight: (index, node) => (index + 1 === node.table.widths?.length ? 0 : 4),
};

/** Images go in as data addresses: a document can read no file and fetch nothing. */
export async function renderPdf(document: TDocumentDefinitions): Promise<Buffer> {
  // Loaded on first use, because it would slow every start.
  const { default: pdfmake } = await import('pdfmake');
  const root = path.dirname(createRequire(import.meta.url).resolve('pdfmake/package.json'));
  const font = (style: string): string => path.join(root, `fonts/Roboto/Roboto-${style}.ttf`);
  const roboto = {
    normal: font('Regular'),
    bold: font('Medium'),
    italics: font('Italic'),
    bolditalics: font('MediumItalic'),
  };
  pdfmake.setFonts({ Roboto: roboto });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((file) => Object.values(roboto).includes(file));
  return pdfmake
    .createPdf({
      pageSize: 'A4',
      pageMargins: 48,
      ...document,
      defaultStyle: { fontSize: 9.5, color: pdfColors.ink, ...document.defaultStyle },
    })
    .getBuffer();
}

/** For an operation whose output is `z.file()`. */
export function pdfFile(name: string, content: Uint8Array): File {
  return new File([new Uint8Array(content)], `${name.replaceAll(/[^\p{L}\p{N}._-]+/gu, '-')}.pdf`, {
    type: 'application/pdf',
  });
}
