import { productMessages } from '#catalogue/products/messages/all.ts';
import { AppError } from '#core/errors.ts';
import { toMajorUnits } from '#core/money.ts';
import type { SpreadsheetFormat } from '#core/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { spreadsheetFile } from '#platform/documents/spreadsheet.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { stockMessages } from '../messages/all.ts';
import { type LevelQuery, type MovementQuery, movementTexts } from '../schemas.ts';
import { listLevels } from './read-levels.ts';
import { listMovements } from './read-movements.ts';

type Export<Query> = Omit<Query, 'page' | 'rowsPerPage'> & { format: SpreadsheetFormat };

const stockWords = createTranslator(stockMessages);
const productWords = createTranslator(productMessages);
const everything = { page: 1, rowsPerPage: 50_000 };

export async function exportLevels(
  scope: Scope,
  query: Export<LevelQuery>,
  { language }: RequestContext,
): Promise<File> {
  const { defaultCurrency: currency, defaultLanguage } = await readCompany(scope);
  const t = stockWords(language ?? defaultLanguage);
  const product = productWords(language ?? defaultLanguage);
  const { data, totalCount } = await listLevels(scope, { ...query, ...everything });
  if (totalCount > data.length) throw new AppError('EXPORT_TOO_LARGE', { maximum: data.length });
  const header = ['product', 'quantity', 'unit', 'label', 'value', 'currency'] as const;
  return spreadsheetFile('stock-levels', query.format, [
    header.map((field) => t(`fields.${field}`)),
    ...data.map((level) => [
      level.name,
      level.quantity,
      product(`units.${level.unit}`),
      t(`labels.${level.label}`),
      toMajorUnits(level.value, currency),
      currency.toUpperCase(),
    ]),
  ]);
}

const figures = [
  'createdAt',
  'type',
  'product',
  'quantity',
  'change',
  'shortage',
  'unit',
  'fromLocation',
  'toLocation',
  'unitPrice',
  'currency',
  'batchNumber',
  'expiryDate',
  'qualityGrade',
] as const;

export async function exportMovements(
  scope: Scope,
  query: Export<MovementQuery>,
  { language }: RequestContext,
): Promise<File> {
  const { defaultCurrency: currency, defaultLanguage } = await readCompany(scope);
  const t = stockWords(language ?? defaultLanguage);
  const product = productWords(language ?? defaultLanguage);
  const { data, totalCount } = await listMovements(scope, { ...query, ...everything });
  if (totalCount > data.length) throw new AppError('EXPORT_TOO_LARGE', { maximum: data.length });
  return spreadsheetFile('stock-movements', query.format, [
    [...figures, ...movementTexts].map((field) => t(`fields.${field}`)),
    ...data.map((movement) => [
      movement.createdAt.slice(0, 16).replace('T', ' '),
      t(`types.${movement.type}`),
      movement.productName,
      movement.quantity,
      // For the whole company, so a transfer is 0.
      movement.quantity *
        (Number(movement.toLocationId !== null) - Number(movement.fromLocationId !== null)),
      movement.shortage,
      product(`units.${movement.unit}`),
      movement.fromLocationId && movement.locationName,
      movement.toLocationName,
      movement.unitPrice && major(movement.unitPrice, currency),
      currency.toUpperCase(),
      movement.batches.map((batch) => batch.batchNumber).join(', '),
      movement.batches.map((batch) => batch.expiryDate).join(', '),
      movement.qualityGrade && t(`grades.${movement.qualityGrade}`),
      ...movementTexts.map((field) => movement[field]),
    ]),
  ]);
}

/** An average cost has parts of a minor unit. */
function major(amount: number, currency: string): number {
  return Number(toMajorUnits(amount, currency).toFixed(4));
}
