import type { Selectable, Updateable } from 'kysely';
import { z } from 'zod';
import {
  type Party,
  partySchema,
  type SellerParty,
  sellerPartySchema,
} from '#commerce/invoices/schemas.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { subscriptionSubject } from '#organisation/entitlements/server/periods.ts';
import type { Tables } from '#platform/database/database.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { type InvoiceQuery, type Line, lineSchema, type SubscriptionInvoice } from '../schemas.ts';

type Table = Tables['subscriptionPurchases'];
export type Purchase = Omit<Selectable<Table>, 'lines' | 'seller' | 'buyer'> & {
  lines: Line[];
  seller: SellerParty;
  buyer: Party;
};

const snapshotSchema = z.object({
  lines: z.array(lineSchema),
  seller: sellerPartySchema,
  buyer: partySchema,
});

function toPurchase(row: Selectable<Table>): Purchase {
  return { ...row, ...snapshotSchema.parse(row) };
}

export async function readPurchase(scope: Scope, id: string): Promise<Purchase> {
  const query = scope.db.selectFrom('subscriptionPurchases').selectAll().where('id', '=', id);
  return toPurchase(await query.executeTakeFirstOrThrow(notFound));
}

/** A company has at most one that awaits payment. */
export async function findOpenPurchase(scope: Scope): Promise<Purchase | undefined> {
  const row = await scope.db
    .selectFrom('subscriptionPurchases')
    .selectAll()
    .where('status', '=', 'generated')
    .executeTakeFirst();
  return row && toPurchase(row);
}

export async function updatePurchase(
  scope: Scope,
  id: string,
  columns: Updateable<Table>,
): Promise<void> {
  await scope.db
    .updateTable('subscriptionPurchases')
    .set({ ...columns, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  await announceSubscription(scope);
}

export function announceSubscription(scope: Scope): Promise<void> {
  return announce(scope, { message: { type: `${subscriptionSubject.message}_UPDATE`, ids: [] } });
}

export function listInvoices(
  scope: Scope,
  query: InvoiceQuery,
): Promise<Page<SubscriptionInvoice>> {
  return paginate(
    scope.db
      .selectFrom('subscriptionPurchases')
      .select(['id', 'invoiceNumber', 'description', 'amount', 'date', 'status', 'createdAt'])
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(query.sortBy, query.sortOrder)
      .orderBy('position', query.sortOrder),
    query,
  );
}
