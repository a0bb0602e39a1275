import { sql } from 'kysely';
import type { Insertable } from 'kysely';
import { lockBooks, requireWhole } from '#commerce/cash-register/server/till.ts';
import { changedKeys, withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { fieldProblems } from '#core/problems.ts';
import { type Done, done } from '#core/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { brokenConstraint, searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { codeKey, newCode } from '../rules/codes.ts';
import { discountSchemas, type Voucher } from '../schemas.ts';
import { addEntries, recordVoucher } from './ledger.ts';
import { readVoucher } from './read-vouchers.ts';
import { readVoucherSettings } from './settings.ts';
import { vatTermsOf } from './vat-terms.ts';

type Fields = Omit<
  Voucher,
  | 'id'
  | 'status'
  | 'amount'
  | 'issued'
  | 'uses'
  | 'heldUses'
  | 'heldAmount'
  | 'customerName'
  | 'itemNames'
>;
type Request = Partial<Omit<Fields, 'code' | 'taxedWhenSold'>> & {
  code?: string | null;
  kind: Voucher['kind'];
};

/** What someone has paid for, or the books rely on. */
const fixedOnceIssued = ['type', 'currency', 'price', 'amountStart'];

export async function createVoucher(
  scope: Scope,
  {
    forSale,
    isCarriedOver,
    code,
    ...request
  }: Request & { forSale?: boolean; isCarriedOver?: true },
): Promise<Voucher> {
  const blank: Fields = {
    kind: request.kind,
    type: 'amount',
    code: code ?? newCode(),
    name: '',
    description: null,
    currency: (await readCompany(scope)).defaultCurrency,
    price: request.amountStart ?? 0,
    amountStart: 0,
    discount: 0,
    usageLimit: null,
    startDate: null,
    endDate: null,
    validityEnd: null,
    physical: false,
    combinable: true,
    active: true,
    taxedWhenSold: false,
    customerId: null,
    ownerName: null,
    serviceIds: [],
    productIds: [],
  };
  // A card from another product is in someone's hands, and keeps its code and its validity.
  if (!isCarriedOver) checkCode(blank);
  const next = await checked(scope, blank, withDefined(blank, request));
  const { id } = await scope.db
    .insertInto('vouchers')
    .values({
      ...toColumns(scope, next),
      ...createdNow(scope),
      taxedWhenSold: await isTaxedWhenSold(scope, next),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainCode);
  await saveItems(scope, id, next);
  if (next.kind === 'giftCard' && !forSale)
    await addEntries(scope, [{ voucherId: id, type: 'issue', amount: next.amountStart }]);
  if (isCarriedOver)
    await scope.db
      .updateTable('vouchers')
      .set({ validityEnd: next.validityEnd })
      .where('id', '=', id)
      .execute();
  const after = await readVoucher(scope, { id });
  await recordVoucher(scope, 'created', { after });
  return after;
}

export async function updateVoucher(
  scope: Scope,
  { id, expected, code, ...changes }: Request & { id: string; expected?: Record<string, unknown> },
): Promise<Voucher> {
  await lockBooks(scope);
  const before = await readVoucher(scope, { id, kind: changes.kind });
  refuseStale(before, expected);
  // Emptying the code replaces it, as for a card that was lost.
  const asked = withDefined<Fields>(before, { ...changes, code: code === null ? newCode() : code });
  const isFixed =
    before.kind === 'giftCard'
      ? before.issued || (await isInBooks(scope, id))
      : await isInBooks(scope, id);
  const fixed = changedKeys(before, asked).find((key) => fixedOnceIssued.includes(key));
  if (isFixed && fixed) throw invalidField(fixed, 'fixedOnceIssued');

  if (asked.code !== before.code) checkCode(asked);
  const next = await checked(scope, before, asked);
  await scope.db
    .updateTable('vouchers')
    .set({
      ...toColumns(scope, next),
      taxedWhenSold: isFixed ? before.taxedWhenSold : await isTaxedWhenSold(scope, next),
    })
    .where('id', '=', id)
    .execute()
    .catch(explainCode);
  await saveItems(scope, id, next);
  const after = await readVoucher(scope, { id });
  await recordVoucher(scope, 'updated', { before, after });
  return after;
}

/** A voucher that someone paid for or paid with stays. A free coupon can always go. */
export async function deleteVoucher(
  scope: Scope,
  which: { id: string; kind: Voucher['kind'] },
): Promise<Done> {
  await lockBooks(scope);
  const before = await readVoucher(scope, which);
  if ((before.kind === 'giftCard' || before.price > 0) && (await isInBooks(scope, before.id)))
    throw new AppError('VOUCHER_IN_USE');
  await scope.db
    .updateTable('vouchers')
    .set({ archivedAt: scope.now.toISOString() })
    .where('id', '=', before.id)
    .execute();
  await recordVoucher(scope, 'deleted', { before });
  return done;
}

export async function moveCustomerVouchers(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  await scope.db
    .updateTable('vouchers')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .execute();
}

/** A card is money, so its code must be hard to guess. A coupon's is meant to be remembered. */
function checkCode({ kind, code }: Fields): void {
  const minimum = kind === 'giftCard' ? 8 : 3;
  if (codeKey(code).length < minimum) throw invalidField('code', 'voucherCode', { minimum });
}

async function checked(scope: Scope, before: Fields, asked: Fields): Promise<Fields> {
  const { kind, type, currency, startDate, customerId } = asked;
  const isCard = kind === 'giftCard';
  const next = {
    ...asked,
    serviceIds: isCard && type !== 'services' ? [] : asked.serviceIds,
    productIds: isCard && type !== 'products' ? [] : asked.productIds,
  };
  if (currency !== before.currency && !(await readCompany(scope)).currencies.includes(currency))
    throw invalidField('currency', 'notOfCompany');
  if (isCard && next.price > next.amountStart) throw invalidField('price', 'priceAboveValue');
  if (!isCard) {
    const { error } = discountSchemas[type === 'percentage' ? type : 'amount'].safeParse(
      next.discount,
    );
    const problem = fieldProblems(error?.issues ?? []).body;
    if (problem) throw invalidField('discount', problem.rule, problem.values);
  }
  for (const field of ['price', 'amountStart', 'discount'] as const)
    if (field !== 'discount' || type === 'amount') requireWhole(next[field], currency, field);
  const lastDay = isCard ? 'validityEnd' : 'endDate';
  if (startDate && (next[lastDay] ?? startDate) < startDate)
    throw invalidField(lastDay, 'endAfterStart');

  for (const [table, field] of [
    ['services', 'serviceIds'],
    ['products', 'productIds'],
  ] as const) {
    if (type === table && next[field].length === 0)
      throw invalidField(field, 'tooFew', { minimum: 1 });
    await requireLive(
      scope,
      table,
      next[field].filter((id) => !before[field].includes(id)),
      field,
    );
  }
  if (customerId && customerId !== before.customerId)
    await requireLive(scope, 'customers', [customerId], 'customerId');
  return next;
}

/** By default, a card is taxed when sold if its one VAT rate is known then. */
async function isTaxedWhenSold(scope: Scope, voucher: Fields): Promise<boolean> {
  if (voucher.kind === 'coupon') return true;
  const { giftCardTax } = await readVoucherSettings(scope);
  if (giftCardTax !== 'byType') return giftCardTax === 'whenSold';
  return voucher.type !== 'amount' && (await vatTermsOf(scope, voucher)).length === 1;
}

async function isInBooks(scope: Scope, id: string): Promise<boolean> {
  const entries = scope.db
    .selectFrom('voucherEntries')
    .select(sql`1`.as('one'))
    .where('voucherId', '=', id);
  return (await entries.where('transactionId', 'is not', null).limit(1).execute()).length > 0;
}

function toColumns(
  scope: Scope,
  fields: Fields,
): Omit<Insertable<Tables['vouchers']>, 'createdAt' | 'taxedWhenSold'> {
  const { kind, type, code, name, description, currency, price, usageLimit, startDate, endDate } =
    fields;
  const { validityEnd, physical, combinable, active, customerId, ownerName, discount } = fields;
  const isPercentage = type === 'percentage';
  return {
    kind,
    type,
    code,
    name,
    description,
    currency,
    price,
    usageLimit,
    startDate,
    endDate,
    validityEnd,
    physical,
    combinable,
    active,
    customerId,
    ownerName,
    codeKey: codeKey(code),
    amount: isPercentage ? null : fields.amountStart || discount,
    percent: isPercentage ? discount : null,
    searchText: searchTextOf(name, code, ownerName),
    updatedAt: scope.now.toISOString(),
  };
}

function saveItems(
  scope: Scope,
  voucherId: string,
  { serviceIds, productIds }: Fields,
): Promise<void> {
  const items = [
    ...serviceIds.map((serviceId) => ({ serviceId })),
    ...productIds.map((productId) => ({ productId })),
  ];
  return replaceRows(
    scope,
    items.map((item, position) => ({ ...item, voucherId, position })),
    {
      remove: scope.db.deleteFrom('voucherItems').where('voucherId', '=', voucherId),
      insert: (rows) => scope.db.insertInto('voucherItems').values(rows),
    },
  );
}

function explainCode(error: unknown): never {
  throw brokenConstraint(error) === 'vouchers_code' ? invalidField('code', 'codeInUse') : error;
}
