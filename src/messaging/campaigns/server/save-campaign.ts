import { changedKeys, withDefined } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import {
  audienceSchema,
  type Campaign,
  type CampaignChanges,
  type CampaignFields,
  type NewCampaign,
  usualPerHour,
} from '../schemas.ts';
import { requireKnownFilters } from './audience.ts';
import {
  campaignSubject,
  lockCampaign,
  readCampaign,
  type StoredCampaign,
} from './read-campaigns.ts';

export async function createCampaign(scope: Scope, input: NewCampaign): Promise<Campaign> {
  const { audience = audienceSchema.parse({}), perHour = usualPerHour } = input;
  const after = { ...input, audience, perHour, content: cleanRichText(input.content) };
  await requireKnownFilters(scope, audience);
  const { id } = await scope.db
    .insertInto('campaigns')
    .values({ ...toColumns(after), ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, campaignSubject, { verb: 'created', id, after });
  return readCampaign(scope, { id });
}

/** Once it has started, only its name and its pace can change. */
export async function updateCampaign(
  scope: Scope,
  { id, expected, ...fields }: CampaignChanges,
): Promise<Campaign> {
  const stored = await lockCampaign(scope, id);
  const before = fieldsOf(stored);
  refuseStale(before, expected);
  const after = withDefined(before, { ...fields, content: cleanRichText(fields.content) });
  if (changedKeys(before, after).some((key) => key !== 'name' && key !== 'perHour'))
    refuseStarted(stored);
  await requireKnownFilters(scope, after.audience);
  await scope.db
    .updateTable('campaigns')
    .set({ ...toColumns(after), updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  await recordChange(scope, campaignSubject, { verb: 'updated', id, before, after });
  return readCampaign(scope, { id });
}

/** One that has started stays, because the links to unsubscribe in its messages must keep working. */
export async function deleteCampaign(scope: Scope, { id }: { id: string }): Promise<Done> {
  const stored = await lockCampaign(scope, id);
  refuseStarted(stored);
  await scope.db.deleteFrom('campaigns').where('id', '=', id).execute();
  await recordChange(scope, campaignSubject, { verb: 'deleted', id, before: fieldsOf(stored) });
  return done;
}

export async function moveCustomerCampaigns(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  await scope.db
    .updateTable('campaignRecipients')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .execute();
}

function refuseStarted({ startedAt }: StoredCampaign): void {
  if (startedAt) throw new AppError('CAMPAIGN_REFUSED', { reason: 'started' });
}

function fieldsOf({ name, subject, content, audience, perHour }: StoredCampaign): CampaignFields {
  return { name, subject, content, perHour, audience: audienceSchema.parse(audience) };
}

function toColumns(
  fields: CampaignFields,
): Omit<CampaignFields, 'audience'> & { audience: string; searchText: string } {
  return {
    ...fields,
    audience: JSON.stringify(fields.audience),
    searchText: searchTextOf(fields.name, fields.subject),
  };
}
