import { invalidField } from '#core/errors.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Work goes only to an active employee. What she already has may stay hers. */
export async function requireAssignee(
  scope: Scope,
  assigneeId: string | null | undefined,
  previousId?: string | null,
): Promise<void> {
  if (!assigneeId || assigneeId === previousId) return;
  await requireLive(scope, 'employees', [assigneeId], 'assigneeId');
  const { active } = await scope.db
    .selectFrom('employees')
    .select('active')
    .where('id', '=', assigneeId)
    .executeTakeFirstOrThrow();
  if (!active) throw invalidField('assigneeId', 'inactiveEmployee');
}
