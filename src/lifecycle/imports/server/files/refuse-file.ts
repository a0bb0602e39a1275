import { AppError } from '#core/errors.ts';
import { largestImportMegabytes, largestUnpackedMegabytes, mostImportRows } from '../../schemas.ts';

const limits = {
  bytes: largestImportMegabytes,
  unpacked: largestUnpackedMegabytes,
  rows: mostImportRows,
  columns: 500,
};

export const mostColumns = limits.columns;

export function tooLarge(reason: keyof typeof limits): AppError {
  return new AppError('IMPORT_TOO_LARGE', { reason, maximum: limits[reason] });
}

export function unreadable(
  reason: 'empty' | 'type' | 'oldExcel' | 'workbook' | 'quote' | 'vcard' | 'sheet' | 'headerRow',
  values: Record<string, unknown> = {},
): AppError {
  return new AppError('IMPORT_UNREADABLE', { reason, ...values });
}
