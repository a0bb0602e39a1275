import { type Expression, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { AppError, notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { dateInZone } from '#core/time/zones.ts';
import { companyZone, todayAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { codeKey } from '../rules/codes.ts';
import { statusOn } from '../rules/status.ts';
import type { LedgerEntry, Voucher, VoucherQuery } from '../schemas.ts';

const audience = ['vouchers.view', 'finance.sell'] as const;
export const voucherSubjects: Record<Voucher['kind'], Subject> = {
  giftCard: { name: 'giftCard', message: 'GIFTCARDS', audience },
  coupon: { name: 'coupon', message: 'COUPONS', audience },
};

/** How many times a row of `vouchers` stands issued: 0 or 1, unless a check is about to refuse it. */
export const timesIssued = sql<number>`(
  select coalesce(sum(sign(amount)), 0)::int from voucher_entries where voucher_id = vouchers.id and type = 'issue')`;
export const cardBalance = sql<number>`(
  select coalesce(sum(amount), 0)::bigint from voucher_entries where voucher_id = vouchers.id and vouchers.kind = 'giftCard')`;

export async function readVoucher(
  scope: Scope,
  { id, kind }: { id: string; kind?: Voucher['kind'] },
): Promise<Voucher> {
  const [voucher] = await findVouchers(scope, sql`vouchers.id = ${id}`);
  if (!voucher || voucher.kind !== (kind ?? voucher.kind)) throw notFound();
  return voucher;
}

/** With its status on `today`, which is the day where it is shown at the till. */
export async function readByCode(scope: Scope, code: string, today?: string): Promise<Voucher> {
  const [voucher] = await findVouchers(scope, sql`code_key = ${codeKey(code)}`, { today });
  if (!voucher) throw new AppError('VOUCHER_REFUSED', { voucherCode: code });
  return voucher;
}

export async function findVouchers(
  scope: Scope,
  condition: Expression<SqlBool>,
  { today, limit = 1000 }: { today?: string; limit?: number } = {},
): Promise<Voucher[]> {
  const rows = await selectVouchers(scope)
    .where(condition)
    .orderBy('position')
    .limit(limit)
    .execute();
  return withStatus(scope, rows, today);
}

export async function listVouchers(scope: Scope, query: VoucherQuery): Promise<Page<Voucher>> {
  await requireKnown(scope, query);
  const { kind, customerId, searchText, sortBy, sortOrder } = query;
  let vouchers = selectVouchers(scope).where((eb) =>
    eb.or([
      matchesSearch('searchText', searchText),
      eb('codeKey', '=', codeKey(searchText)),
      eb(
        'customerId',
        'in',
        eb.selectFrom('customers').select('id').where(matchesSearch('nameSearchText', searchText)),
      ),
    ]),
  );
  if (kind) vouchers = vouchers.where('kind', '=', kind);
  if (customerId) vouchers = vouchers.where('customerId', '=', customerId);
  const order = sortBy === 'name' ? alphabetical('name') : sql`-position`;
  const page = await paginate(vouchers.orderBy(order, sortOrder).orderBy('position'), query);
  return { ...page, data: await withStatus(scope, page.data) };
}

/** One row for each transaction, the latest first. A much-used coupon shows its last 200. */
export async function readLedger(
  scope: Scope,
  { id }: { id: string },
): Promise<{ data: LedgerEntry[] }> {
  await readVoucher(scope, { id });
  const timeZone = await companyZone(scope);
  const rows = await scope.db
    .selectFrom('voucherEntries as entry')
    .leftJoin('transactions', 'transactions.id', 'entry.transactionId')
    .select([
      'entry.type',
      'transactionId',
      'number as transactionNumber',
      'date',
      'entry.createdAt',
    ])
    .select([
      sql<string>`min(entry.id::text)`.as('id'),
      sql<number>`sum(amount)::bigint`.as('amount'),
      sql<number>`(sum(sum(amount)) over (order by min(entry.position)))::bigint`.as('balance'),
    ])
    .where('voucherId', '=', id)
    .groupBy(['entry.type', 'transactionId', 'number', 'date', 'entry.createdAt'])
    .orderBy(sql`min(entry.position)`, 'desc')
    .limit(200)
    .execute();
  return {
    data: rows.map((row) => ({ ...row, date: row.date ?? dateInZone(timeZone, row.createdAt) })),
  };
}

async function withStatus(
  scope: Scope,
  rows: Array<Omit<Voucher, 'status'>>,
  today?: string,
): Promise<Voucher[]> {
  const day = today ?? (await todayAt(scope));
  return rows.map((row) => ({ ...row, status: statusOn(row, day) }));
}

function selectVouchers(
  scope: Scope,
): SelectQueryBuilder<Tables, 'vouchers', Omit<Voucher, 'status'>> {
  const items = (value: string): ReturnType<typeof sql<string[]>> => sql<string[]>`array(
    select ${sql.raw(value)} from voucher_items item
    left join services on services.id = item.service_id left join products on products.id = item.product_id
    where voucher_id = vouchers.id and ${sql.raw(value)} is not null order by item.position)`;
  return scope.db
    .selectFrom('vouchers')
    .select([
      'id',
      'kind',
      'type',
      'code',
      'name',
      'description',
      'currency',
      'price',
      'usageLimit',
    ])
    .select(['startDate', 'endDate', 'validityEnd', 'physical', 'combinable', 'active'])
    .select(['taxedWhenSold', 'customerId', 'ownerName', cardBalance.as('amount')])
    .select((eb) => [
      eb
        .selectFrom('customers')
        .select('name')
        .whereRef('id', '=', 'customerId')
        .as('customerName'),
      sql<number>`case kind when 'giftCard' then vouchers.amount else 0 end`.as('amountStart'),
      sql<number>`case kind when 'coupon' then coalesce(percent, vouchers.amount) else 0 end`.as(
        'discount',
      ),
      sql<boolean>`(kind = 'coupon' and price = 0) or ${timesIssued} > 0`.as('issued'),
      sql<number>`(select count(*) from (
        select from voucher_entries where voucher_id = vouchers.id and type = 'redemption'
        group by sale_id having sum(amount) < 0) sales)`.as('uses'),
      sql<number>`(select count(*) from voucher_holds where voucher_id = vouchers.id)`.as(
        'heldUses',
      ),
      sql<number>`(select coalesce(sum(amount), 0)::bigint from voucher_holds where voucher_id = vouchers.id)`.as(
        'heldAmount',
      ),
      items('service_id').as('serviceIds'),
      items('product_id').as('productIds'),
      items('coalesce(services.name, products.name)').as('itemNames'),
    ])
    .where('archivedAt', 'is', null);
}
