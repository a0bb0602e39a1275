import { changedKeys, pickKeys } from '#core/collections.ts';
import type { Requirement } from '#core/rights.ts';
import { fold } from '#core/text.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { runHook } from './hooks.ts';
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
  const keys = changedKeys(change.before ?? {}, change.after ?? {});
  if (change.before && change.after && keys.length === 0) return;
  const changed = (fields?: Fields): string | null =>
    fields ? JSON.stringify(pickKeys(fields, keys)) : null;

  const recordName = nameIn({ ...change.before, ...change.after });
  const type = `${subject.name}.${change.verb}`;
  await scope.db
    .insertInto('changes')
    .values({
      type,
      recordId: change.id,
      recordName,
      searchText: recordName && fold(recordName),
      actorKind: scope.actor.kind,
      actorId: scope.actor.id,
      apiKeyId: apiKeyOf(scope.actor),
      customerId: change.customerId,
      before: changed(change.before),
      after: changed(change.after),
      occurredAt: scope.now.toISOString(),
    })
    .execute();

  await announce(scope, {
    message: {
      type: `${subject.message}_${socketVerbs[change.verb] ?? 'UPDATE'}`,
      ids: [change.id],
    },
    audience: subject.audience,
    recipientIds: change.recipientIds,
    employeeIds: change.employeeIds,
    recheckAccess: subject.affectsAccess,
  });
  await runHook(scope, 'change.recorded', {
    recordType: subject.name,
    type,
    recordId: change.id,
    changedFields: keys,
  });
}

/** What the audit trail calls the record. */
function nameIn(fields: Fields): string | null {
  const name = ['name', 'title', 'subject', 'eventName', 'number', 'customerName', 'companyName']
    .map((key) => fields[key])
    .find((value) => value && ['string', 'number'].includes(typeof value));
  return typeof name === 'string' || typeof name === 'number' ? String(name) : null;
}
