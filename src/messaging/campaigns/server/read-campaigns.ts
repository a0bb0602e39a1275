import { type Selectable, sql } from 'kysely';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { seesContacts } from '#relations/customers/server/read-customers.ts';
import {
  type Campaign,
  type CampaignQuery,
  campaignSchema,
  type Recipient,
  type RecipientQuery,
  recipientSchema,
} from '../schemas.ts';

export type StoredCampaign = Selectable<Tables['campaigns']>;

export const campaignSubject: Subject = {
  name: 'campaign',
  message: 'EMAIL_CAMPAIGNS',
  audience: 'campaigns.view',
};

const statistics = sql`(
  select json_build_object(
    'total', count(*),
    'pending', count(*) filter (where status = 'pending'),
    'sent', count(*) filter (where status = 'sent'),
    'failed', count(*) filter (where status = 'failed'),
    'skipped', count(*) filter (where status = 'skipped'),
    'unsubscribed', count(unsubscribed_at))
  from campaign_recipients where campaign_id = campaigns.id)`.as('statistics');

export async function listCampaigns(scope: Scope, query: CampaignQuery): Promise<Page<Campaign>> {
  const { status, sortBy } = query;
  const found = scope.db
    .selectFrom('campaigns')
    .selectAll()
    .select(statistics)
    .where(matchesSearch('searchText', query.searchText))
    .orderBy(sortBy === 'name' ? alphabetical(sortBy) : sortBy, query.sortOrder)
    .orderBy('id');
  const page = await paginate(status ? found.where('status', '=', status) : found, query);
  return { ...page, data: page.data.map((row) => campaignSchema.parse(row)) };
}

export async function readCampaign(scope: Scope, { id }: { id: string }): Promise<Campaign> {
  return campaignSchema.parse(
    await scope.db
      .selectFrom('campaigns')
      .selectAll()
      .select(statistics)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(notFound),
  );
}

export function lockCampaign(scope: Scope, id: string): Promise<StoredCampaign> {
  return scope.db
    .selectFrom('campaigns')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
}

export async function listRecipients(
  scope: Scope,
  query: RecipientQuery,
): Promise<Page<Recipient>> {
  const { id, status } = query;
  await readCampaign(scope, { id });
  let found = scope.db.selectFrom('campaignRecipients').selectAll().where('campaignId', '=', id);
  if (status === 'unsubscribed') found = found.where('unsubscribedAt', 'is not', null);
  else if (status) found = found.where('status', '=', status);
  const page = await paginate(found.orderBy('position'), query);
  const data = page.data.map((row) =>
    recipientSchema.parse({ ...row, address: seesContacts(scope) ? row.address : null }),
  );
  return { ...page, data };
}

/** For progress, which is no line of the audit trail. */
export function announceProgress(scope: Scope, id: string): Promise<void> {
  return announce(scope, {
    message: { type: `${campaignSubject.message}_UPDATE`, ids: [id] },
    audience: campaignSubject.audience,
  });
}
