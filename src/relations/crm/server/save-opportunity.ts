import type { Insertable } from 'kysely';
import { withDefined } from '#core/collections.ts';
import { invalidField } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { requireAssignee } from '#organisation/employees/server/require-assignee.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { blankOpportunity } from '../rules/blank.ts';
import { isClosed, probabilityIn } from '../rules/states.ts';
import type {
  NewOpportunity,
  Opportunity,
  OpportunityChanges,
  OpportunityFields,
} from '../schemas/opportunities.ts';
import { readLead } from './read-leads.ts';
import { readOpportunity } from './read-opportunities.ts';
import {
  customerBehind,
  lockRecord,
  recordStep,
  requireEntity,
  subjectOf,
  tellAssignee,
} from './shared.ts';

export async function createOpportunity(scope: Scope, input: NewOpportunity): Promise<Opportunity> {
  const { defaultCurrency } = await readCompany(scope);
  const blank = { ...blankOpportunity, currency: defaultCurrency, closedDate: null };
  const fields = withDefined<Partial<OpportunityFields>>(
    await takenFromLead(scope, input.leadId),
    input,
  );
  const { id } = await scope.db
    .insertInto('opportunities')
    .values({ ...(await columnsOf(scope, blank, fields)), ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await readOpportunity(scope, { id });
  await recordStep(scope, { opportunityId: id }, null, after.stage);
  await recordChange(scope, subjectOf('opportunity'), {
    verb: 'created',
    id,
    after,
    customerId: after.customerId,
  });
  await tellAssignee(scope, 'opportunity', after);
  return after;
}

export async function updateOpportunity(
  scope: Scope,
  { id, expected, ...fields }: OpportunityChanges,
): Promise<Opportunity> {
  await lockRecord(scope, 'opportunity', id);
  const before = await readOpportunity(scope, { id });
  refuseStale(before, expected);
  await scope.db
    .updateTable('opportunities')
    .set({ ...(await columnsOf(scope, before, fields)), updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  const after = await readOpportunity(scope, { id });
  await recordStep(scope, { opportunityId: id }, before.stage, after.stage);
  await recordChange(scope, subjectOf('opportunity'), {
    verb: 'updated',
    id,
    before,
    after,
    customerId: after.customerId ?? before.customerId,
  });
  await tellAssignee(scope, 'opportunity', after, before.assigneeId);
  return after;
}

async function takenFromLead(
  scope: Scope,
  leadId: string | null | undefined,
): Promise<Partial<OpportunityFields>> {
  if (!leadId) return {};
  await requireEntity(scope, { entityType: 'lead', entityId: leadId }, 'leadId');
  const { name, companyName, source } = await readLead(scope, { id: leadId });
  return { contactPerson: name, companyName, source };
}

async function columnsOf(
  scope: Scope,
  before: OpportunityFields & Pick<Opportunity, 'closedDate'>,
  fields: Partial<OpportunityFields>,
): Promise<Omit<Insertable<Tables['opportunities']>, 'createdAt' | 'updatedAt'>> {
  const { name, stage, currency, leadId, customerId, ...next } = withDefined(before, fields);
  if (currency !== before.currency && !(await readCompany(scope)).currencies.includes(currency))
    throw invalidField('currency', 'companyCurrency');
  await requireAssignee(scope, fields.assigneeId, before.assigneeId);
  if (customerId && customerId !== before.customerId)
    await requireEntity(scope, { entityType: 'customer', entityId: customerId }, 'customerId');
  const newLead =
    leadId && leadId !== before.leadId ? ({ entityType: 'lead', entityId: leadId } as const) : null;
  if (newLead) await requireEntity(scope, newLead, 'leadId');

  const closedDate = stage === before.stage ? before.closedDate : await todayAt(scope);
  return {
    ...fields,
    name,
    stage,
    currency,
    customerId: customerId ?? (newLead && (await customerBehind(scope, newLead))),
    probability: probabilityIn(stage, fields.probability, before),
    closedDate: isClosed(stage) ? closedDate : null,
    lostReason: stage === 'closed_lost' ? next.lostReason : null,
    searchText: searchTextOf(name, next.companyName, next.contactPerson, ...next.tags),
  };
}
