import type { Updateable } from 'kysely';
import { withDefined } from '#core/collections.ts';
import { invalidField } from '#core/errors.ts';
import { phoneSpellings } from '#core/phone.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { requireAssignee } from '#organisation/employees/server/require-assignee.ts';
import type { Tables } from '#platform/database/database.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { consentSince } from '#relations/customers/rules/consent.ts';
import { blankLead } from '../rules/blank.ts';
import { highestScore } from '../rules/states.ts';
import type { Lead, LeadChanges, LeadFields, NewLead, Scoring } from '../schemas/leads.ts';
import { readLead } from './read-leads.ts';
import { employeeIdOf, lockRecord, recordStep, subjectOf, tellAssignee } from './shared.ts';

type Columns = Updateable<Tables['leads']>;

export async function createLead(scope: Scope, input: NewLead): Promise<Lead> {
  const columns = await columnsOf(scope, { ...blankLead, emailConsentAt: null }, input);
  const { id } = await scope.db
    .insertInto('leads')
    .values({ ...columns, name: input.name, ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await readLead(scope, { id });
  await recordStep(scope, { leadId: id }, null, after.status);
  await recordScore(scope, after, 0, null);
  await recordChange(scope, subjectOf('lead'), { verb: 'created', id, after });
  await tellAssignee(scope, 'lead', after);
  return after;
}

export async function updateLead(
  scope: Scope,
  { id, expected, ...fields }: LeadChanges,
): Promise<Lead> {
  const before = await lockLead(scope, id);
  refuseStale(before, expected);
  const after = await storeLead(scope, before, await columnsOf(scope, before, fields), 'updated');
  await recordScore(scope, after, before.score, null);
  await tellAssignee(scope, 'lead', after, before.assigneeId);
  return after;
}

/** The score stops at its ends, and the history holds what was really added. */
export async function scoreLead(
  scope: Scope,
  { id, activity, scoreChange }: Scoring,
): Promise<Lead> {
  const before = await lockLead(scope, id);
  const score = Math.min(Math.max(before.score + scoreChange, 0), highestScore);
  const after = await storeLead(scope, before, { score }, 'scored');
  await recordScore(scope, after, before.score, activity);
  return after;
}

export async function lockLead(scope: Scope, id: string): Promise<Lead> {
  await lockRecord(scope, 'lead', id);
  return readLead(scope, { id });
}

export async function storeLead(
  scope: Scope,
  before: Lead,
  columns: Columns,
  verb: string,
): Promise<Lead> {
  const { id } = before;
  await scope.db
    .updateTable('leads')
    .set({ ...columns, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  const after = await readLead(scope, { id });
  await recordStep(scope, { leadId: id }, before.status, after.status);
  await recordChange(scope, subjectOf('lead'), {
    verb,
    id,
    before,
    after,
    customerId: after.customerId,
  });
  return after;
}

async function columnsOf(
  scope: Scope,
  before: LeadFields & Pick<Lead, 'emailConsentAt'>,
  fields: Partial<LeadFields>,
): Promise<Columns & { searchText: string }> {
  const { address, emailConsent, ...given } = {
    ...fields,
    phone: await readPhone(scope, fields.phone),
  };
  const next = withDefined(before, given);
  if (next.status !== before.status) {
    if (before.status === 'converted') throw invalidField('status', 'leadConverted');
    if (next.status === 'converted') throw invalidField('status', 'convertInstead');
  }
  await requireAssignee(scope, fields.assigneeId, before.assigneeId);
  return {
    ...given,
    ...address,
    emailConsentAt: consentSince(
      { contact: before.email, since: before.emailConsentAt },
      { contact: next.email, agrees: emailConsent },
      scope.now.toISOString(),
    ),
    searchText: searchTextOf(
      next.name,
      next.email,
      next.companyName,
      ...next.tags,
      ...(next.phone ? phoneSpellings(next.phone) : []),
    ),
  };
}

async function recordScore(
  scope: Scope,
  { id, score }: Lead,
  previous: number,
  activity: string | null,
): Promise<void> {
  if (score === previous && activity === null) return;
  await scope.db
    .insertInto('leadScores')
    .values({
      leadId: id,
      activity,
      score,
      scoreChange: score - previous,
      employeeId: employeeIdOf(scope),
      createdAt: scope.now.toISOString(),
    })
    .execute();
}
