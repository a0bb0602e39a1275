import type { Insertable } from 'kysely';
import { changedKeys, pickKeys } from '#core/collections.ts';
import type { Requirement } from '#core/rights.ts';
import { fold } from '#core/text.ts';
import type { Tables } from '#platform/database/database.ts';
import { insertMany } from '#platform/database/insert-many.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { type HookPayloads, runHook } from './hooks.ts';
import { apiKeyOf, type Scope } from './scope.ts';

declare module './hooks.ts' {
  interface HookPayloads {
    'change.recorded': {
      recordType: string;
      type: string;
      recordId: string;
      changedFields: string[];
    };
  }
}

/** A kind of record: its name in the change record and on the socket, and who may hear of it. */
export type Subject = {
  name: string;
  message: string;
  audience: Requirement;
  /** A change to it can end sessions or alter rights, so open sockets are checked again. */
  affectsAccess?: true;
};

type Fields = Record<string, unknown>;

type Change = {
  /** A past participle. On the socket, all but `created` and `deleted` are an update. */
  verb: string;
  id: string;
  before?: Fields;
  after?: Fields;
  /** Whose personal data the change holds, so that it can be erased. */
  customerId?: string | null;
  /** For a private record: only these employees and Admins hear of it. */
  recipientIds?: readonly string[];
  /** Whose calendar it is in, before or after. Of those who see only their own, only these hear of it. */
  employeeIds?: readonly string[];
};

const socketVerbs: Record<string, string> = { created: 'CREATE', deleted: 'DELETE' };

/** Writes what changed in the same transaction, and tells the sockets once it commits. */
export async function recordChange(scope: Scope, subject: Subject, change: Change): Promise<void> {
  const { row, event } = describe(scope, subject, change);
  if (change.before && change.after && event.changedFields.length === 0) return;
  await scope.db.insertInto('changes').values(row).execute();
  await announce(scope, {
    message: { type: messageType(subject, change.verb), ids: [change.id] },
    audience: subject.audience,
    recipientIds: change.recipientIds,
    employeeIds: change.employeeIds,
    recheckAccess: subject.affectsAccess,
  });
  await runHook(scope, 'change.recorded', event);
}

/** For hundreds of records at once. The sockets get one message, without ids. */
export async function recordChanges(
  scope: Scope,
  subject: Subject,
  verb: string,
  changes: ReadonlyArray<Pick<Change, 'id' | 'before' | 'after' | 'customerId'>>,
): Promise<void> {
  if (changes.length === 0) return;
  const described = changes.map((change) => describe(scope, subject, { ...change, verb }));
  await insertMany(
    scope.db,
    'changes',
    described.map(({ row }) => row),
    ['before', 'after'],
  );
  await announce(scope, {
    message: { type: messageType(subject, verb), ids: [] },
    audience: subject.audience,
  });
  for (const { event } of described) await runHook(scope, 'change.recorded', event);
}

function describe(
  scope: Scope,
  subject: Subject,
  change: Change,
): { row: Insertable<Tables['changes']>; event: HookPayloads['change.recorded'] } {
  const changedFields = changedKeys(change.before ?? {}, change.after ?? {});
  const changed = (fields?: Fields): string | null =>
    fields ? JSON.stringify(pickKeys(fields, changedFields)) : null;
  const recordName = nameIn({ ...change.before, ...change.after });
  const type = `${subject.name}.${change.verb}`;
  return {
    row: {
      type,
      recordId: change.id,
      recordName,
      searchText: recordName && fold(recordName),
      actorKind: scope.actor.kind,
      actorId: scope.actor.id,
      apiKeyId: apiKeyOf(scope.actor),
      importId: scope.importId,
      customerId: change.customerId,
      before: changed(change.before),
      after: changed(change.after),
      occurredAt: scope.now.toISOString(),
    },
    event: { recordType: subject.name, type, recordId: change.id, changedFields },
  };
}

function messageType(subject: Subject, verb: string): string {
  return `${subject.message}_${socketVerbs[verb] ?? 'UPDATE'}`;
}

/** What the audit trail calls the record. */
function nameIn(fields: Fields): string | null {
  const name = ['name', 'title', 'subject', 'eventName', 'number', 'customerName', 'companyName']
    .map((key) => fields[key])
    .find((value) => value && ['string', 'number'].includes(typeof value));
  return typeof name === 'string' || typeof name === 'number' ? String(name) : null;
}

/** Takes the names and values out of the changes to these records, or about these customers. Who did what and when stays. */
export async function blankChanges(scope: Scope, ids: readonly string[]): Promise<void> {
  await scope.db
    .updateTable('changes')
    .set({ before: null, after: null, recordName: null, searchText: null })
    .where((eb) => eb.or([isAnyOf('recordId', ids), isAnyOf('customerId', ids)]))
    .execute();
}
