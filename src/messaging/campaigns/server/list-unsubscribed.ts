import { sql } from 'kysely';
import type { ListQuery, Page } from '#core/schemas.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { seesContacts } from '#relations/customers/server/read-customers.ts';
import { type Unsubscribed, unsubscribedSchema } from '../schemas.ts';

const hasAgreedAgain = sql<boolean>`
  exists (select from customers where email = departure.address and email_consent_at is not null and archived_at is null)
  or exists (select from leads where email = departure.address and email_consent_at is not null and deleted_at is null)`;

/** Each address once, with the campaign that it last left from. */
export async function listUnsubscribed(
  scope: Scope,
  query: ListQuery,
): Promise<Page<Unsubscribed>> {
  const address = sql<string | null>`${seesContacts(scope) ? sql`recipient.address` : sql`null`}`;
  const latest = scope.db
    .selectFrom('campaignRecipients as recipient')
    .innerJoin('campaigns', 'campaigns.id', 'campaignId')
    .leftJoin('customers', 'customers.id', 'customerId')
    .distinctOn('recipient.address')
    .select(['recipient.id', 'recipient.name', 'recipient.address', 'customerId', 'leadId'])
    .select(['campaignId', 'campaigns.name as campaignName', 'unsubscribedAt'])
    .select([
      address.as('shownAddress'),
      sql`concat_ws(' ', name_search_text, lower(recipient.name), ${address})`.as('searchText'),
    ])
    .where('unsubscribedAt', 'is not', null)
    .orderBy('recipient.address')
    .orderBy('unsubscribedAt', 'desc');
  const page = await paginate(
    scope.db
      .selectFrom(latest.as('departure'))
      .selectAll()
      .select(hasAgreedAgain.as('hasAgreedAgain'))
      .where(matchesSearch('searchText', query.searchText))
      .orderBy('unsubscribedAt', query.sortOrder)
      .orderBy('id'),
    query,
  );
  const data = page.data.map((row) =>
    unsubscribedSchema.parse({ ...row, address: row.shownAddress }),
  );
  return { ...page, data };
}
