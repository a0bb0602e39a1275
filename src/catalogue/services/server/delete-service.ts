import { type Done, done } from '#core/schemas.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { serviceSubject, readService } from './read-services.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'service.deleting': { serviceId: string };
  }
}

export async function deleteService(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lockRow(scope, 'services', id);
  const before = await readService(scope, { id });
  await runHook(scope, 'service.deleting', { serviceId: id });
  await archive(scope, 'services', id);
  await recordChange(scope, serviceSubject, { verb: 'deleted', id, before });
  return done;
}
