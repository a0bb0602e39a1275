import { readSheet } from 'read-excel-file/node';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { renderPdf } from './pdf.ts';
import { spreadsheetFile } from './spreadsheet.ts';

const rows = [
  ['Név', 'Ár'],
  ['=1+1', -12.5],
  ['Sampon; "250"\nml', null],
];

test('text in a spreadsheet stays text', async () => {
  expect(await (await spreadsheetFile('list', 'csv', rows)).text()).toBe(
    'Név,Ár\r\n\'=1+1,-12.5\r\n"Sampon; ""250""\nml",\r\n',
  );
  const workbook = await spreadsheetFile('list', 'xlsx', rows);
  expect(await readSheet(Buffer.from(await workbook.arrayBuffer()))).toEqual(rows);
});

test('a PDF has the letters of all our languages, and reads no file', async () => {
  const pdf = await renderPdf({ content: 'ő ű ș ț ľ ñ ß €' });
  expect((await extractText(new Uint8Array(pdf))).text).toEqual(['ő ű ș ț ľ ñ ß €']);
  await expect(renderPdf({ content: { image: 'package.json' } })).rejects.toThrow(/access/i);
});
