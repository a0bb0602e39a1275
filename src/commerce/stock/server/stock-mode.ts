import { AppError } from '#core/errors.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import type { Scope } from '#platform/operations/scope.ts';

export type StockMode = Company['stockManagementLevel'];

export async function stockMode(scope: Scope): Promise<StockMode> {
  return (await readCompany(scope)).stockManagementLevel;
}

/** One lock guards a company's levels, batches, alerts, counts and orders. */
export function lockStock(scope: Scope): Promise<void> {
  return lock(scope, 'stock');
}

/** The first step of a change that needs stock switched on. Reading works in every mode. */
export async function enterStock(scope: Scope, needed?: 'advanced'): Promise<StockMode> {
  await lockStock(scope);
  const mode = await stockMode(scope);
  if (mode === 'disabled') throw new AppError('STOCK_MODE_REQUIRED');
  if (needed && mode !== needed) throw new AppError('STOCK_MODE_REQUIRED', { reason: needed });
  return mode;
}
