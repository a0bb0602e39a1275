import { pickKeys } from '#core/collections.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type EntryFields, entryFieldsSchema } from '../schemas.ts';

const subject: Subject = {
  name: 'waitingEntry',
  message: 'WAITING_LIST',
  audience: 'calendar.view',
};
const fields = Object.keys(entryFieldsSchema.shape);

type Entry = Partial<EntryFields>;

/** Own calendars hear of it if it is theirs, or is for anyone. */
export function recordEntry(
  scope: Scope,
  verb: string,
  id: string,
  { before, after }: { before?: Entry; after?: Entry },
): Promise<void> {
  const employeeIds = [before, after].flatMap((entry) => (entry ? [entry.employeeId ?? null] : []));
  return recordChange(scope, subject, {
    verb,
    id,
    before: before && pickKeys(before, fields),
    after: after && pickKeys(after, fields),
    customerId: (after ?? before)?.customerId,
    employeeIds: employeeIds.every((employeeId) => employeeId !== null) ? employeeIds : undefined,
  });
}

/** For something that happened to an entry and changed none of its fields. */
export function announceEntry(
  scope: Scope,
  verb: string,
  { id, employeeId }: { id: string; employeeId: string | null },
): Promise<void> {
  return recordChange(scope, subject, {
    verb,
    id,
    employeeIds: employeeId ? [employeeId] : undefined,
  });
}
