import { checkMarkets } from '#catalogue/pricing/server/check-markets.ts';
import { isPiece, usageUnit } from '#catalogue/products/rules/units.ts';
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { invalidField } from '#core/errors.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { toPriceColumns } from '../rules/price-columns.ts';
import type { ServiceFields } from '../schemas.ts';

type Lists = Partial<ServiceFields>;

/** Replaces those of a service's lists that are given. */
export async function saveLists(scope: Scope, serviceId: string, lists: Lists): Promise<void> {
  const { db } = scope;
  const { locationIds, descriptions, localPrices } = lists;
  await requireLive(scope, 'locations', locationIds ?? [], 'locationIds');
  await replaceRows(scope, locationIds, {
    remove: db.deleteFrom('serviceLocations').where('serviceId', '=', serviceId),
    insert: (ids) =>
      db
        .insertInto('serviceLocations')
        .values(ids.map((locationId) => ({ serviceId, locationId }))),
  });
  await replaceRows(
    scope,
    descriptions && Object.entries(descriptions).filter(([, text]) => text),
    {
      remove: db.deleteFrom('serviceDescriptions').where('serviceId', '=', serviceId),
      insert: (rows) =>
        db
          .insertInto('serviceDescriptions')
          .values(
            rows.map(([language, text]) => ({ serviceId, language, text: cleanRichText(text) })),
          ),
    },
  );
  await replaceRows(scope, await checkMarkets(scope, localPrices), {
    remove: db.deleteFrom('servicePrices').where('serviceId', '=', serviceId),
    insert: (rows) =>
      db
        .insertInto('servicePrices')
        .values(
          rows.map(({ prices, ...row }) => ({ ...row, ...toPriceColumns(prices), serviceId })),
        ),
  });
  await saveEmployees(scope, serviceId, lists);
  await saveResources(scope, serviceId, lists);
  await saveProducts(scope, serviceId, lists);
}

async function saveEmployees(
  scope: Scope,
  serviceId: string,
  { employeeIds, employeeTerms = [] }: Lists,
): Promise<void> {
  await requireLive(scope, 'employees', employeeIds ?? [], 'employeeIds');
  const terms = new Map(employeeTerms.map((own) => [own.employeeId, own]));
  await requireLive(scope, 'employees', [...terms.keys()], 'employeeTerms');
  const stranger = employeeTerms.findIndex(({ employeeId }) => !employeeIds?.includes(employeeId));
  if (stranger >= 0)
    throw invalidField(`employeeTerms.${stranger}.employeeId`, 'notServiceEmployee');

  await replaceRows(scope, employeeIds, {
    remove: scope.db.deleteFrom('serviceEmployees').where('serviceId', '=', serviceId),
    insert: (ids) =>
      scope.db.insertInto('serviceEmployees').values(
        ids.map((employeeId) => ({
          serviceId,
          employeeId,
          durationMinutes: terms.get(employeeId)?.durationMinutes,
          ...toPriceColumns(terms.get(employeeId)?.prices),
        })),
      ),
  });
}

async function saveResources(scope: Scope, serviceId: string, { resources }: Lists): Promise<void> {
  await requireLive(
    scope,
    'resources',
    resources?.map(({ resourceId }) => resourceId) ?? [],
    'resources',
  );
  await replaceRows(scope, resources, {
    remove: scope.db.deleteFrom('serviceResources').where('serviceId', '=', serviceId),
    insert: (rows) =>
      scope.db
        .insertInto('serviceResources')
        .values(rows.map((row, position) => ({ ...row, position, serviceId }))),
  });
}

async function saveProducts(scope: Scope, serviceId: string, { products }: Lists): Promise<void> {
  if (!products) return;
  const ids = products.map(({ productId }) => productId);
  await requireLive(scope, 'products', ids, 'products');
  const counted = (await findProducts(scope, ids)).filter((product) => isPiece(usageUnit(product)));
  const broken = products.findIndex(
    ({ productId, quantity }) =>
      !Number.isInteger(quantity) && counted.some(({ id }) => id === productId),
  );
  if (broken >= 0) throw invalidField(`products.${broken}.quantity`, 'wholeNumber');

  await replaceRows(scope, products, {
    remove: scope.db.deleteFrom('serviceProducts').where('serviceId', '=', serviceId),
    insert: (rows) =>
      scope.db
        .insertInto('serviceProducts')
        .values(rows.map((row, position) => ({ ...row, position, serviceId }))),
  });
}
