import { AppError } from '#core/errors.ts';
import { toMajorUnits } from '#core/money.ts';
import type { Page, SpreadsheetFormat } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { mostImportRows } from '#lifecycle/imports/schemas.ts';
import { importWords, type Words } from '#lifecycle/imports/server/wording.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { companyZone } from '#organisation/locations/server/today.ts';
import { type Cell, spreadsheetFile } from '#platform/documents/spreadsheet.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { createTranslator, type Translate } from '#platform/translate.ts';
import { exportMessages } from '../messages/all.ts';
import type { messages } from '../messages/en.ts';

/** As many as can be imported again. */
export const everything = { page: 1, rowsPerPage: mostImportRows };

export type Columns<Row> = Array<[header: string, cell: (row: Row) => Cell]>;
export type Listing<Row> = { page: Page<Row>; columns: Columns<Row> };

/** What a list needs to word its cells. */
export type Writer = {
  company: Company;
  language: string;
  /** The importer's words, so that it knows them again. */
  shared: Words;
  own: Translate<typeof messages>;
  flag: (value: boolean) => string;
  money: (amount: number | null, currency?: string) => number | null;
  time: (instant: string) => string;
};

const exportWords = createTranslator(exportMessages);

export async function listFile<Row>(
  scope: StaffScope,
  { name, format, language: asked }: { name: string; format: SpreadsheetFormat; language?: string },
  list: (writer: Writer) => Promise<Listing<Row>>,
): Promise<File> {
  const company = await readCompany(scope);
  const timeZone = await companyZone(scope);
  const language = asked ?? company.defaultLanguage;
  const shared = importWords(language);
  const [yes, no] = [shared('values.flag.yes'), shared('values.flag.no')];
  const { page, columns } = await list({
    company,
    language,
    shared,
    own: exportWords(language),
    flag: (value) => (value ? yes : no),
    money: (amount, currency = company.defaultCurrency) =>
      amount === null ? null : toMajorUnits(amount, currency),
    time: (instant) => formatInZone(timeZone, epochMinute(instant)).slice(0, 16).replace('T', ' '),
  });
  if (page.totalCount > everything.rowsPerPage)
    throw new AppError('EXPORT_TOO_LARGE', { maximum: everything.rowsPerPage });
  return spreadsheetFile(name, format, [
    columns.map(([header]) => header),
    ...page.data.map((row) => columns.map(([, cell]) => cell(row))),
  ]);
}

/** Translating takes too long to do for every cell. */
export function labels<Key extends string>(
  keys: readonly Key[],
  label: (key: Key) => string,
): (key: Key | null) => string | null {
  const known = new Map<Key | null, string>(keys.map((key) => [key, label(key)]));
  return (key) => known.get(key) ?? null;
}
