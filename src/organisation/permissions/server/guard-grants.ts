import { AppError } from '#core/errors.ts';
import { lock } from '#platform/database/locks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { covers } from '../rules/grants.ts';

/** Changes of who may do what take turns. Call it before locking an employee's row. */
export function lockAccess(scope: Scope): Promise<void> {
  return lock(scope, 'access');
}

/** Nobody gives or takes a right that they lack. `reason` picks the wording. */
export function requireCovered(
  { actor }: Scope,
  category: Parameters<typeof covers>[1],
  reason: 'grant' | 'colleague',
): void {
  if (actor.kind === 'employee' && !covers(actor, category))
    throw new AppError('FORBIDDEN', { reason });
}
