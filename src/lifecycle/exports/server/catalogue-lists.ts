import type { Product, ProductQuery } from '#catalogue/products/schemas.ts';
import { listProducts } from '#catalogue/products/server/read-products.ts';
import type { Service, ServiceQuery } from '#catalogue/services/schemas.ts';
import { listServices } from '#catalogue/services/server/read-services.ts';
import { employeeOptions } from '#organisation/employees/server/read-employees.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { Listing, Writer } from './list-file.ts';

export async function serviceList(
  scope: StaffScope,
  query: ServiceQuery,
  { shared: t, company, flag, money }: Writer,
): Promise<Listing<Service>> {
  const employees = await employeeOptions(scope);
  return {
    page: await listServices(scope, query),
    columns: [
      [t('fields.name'), (row) => row.name],
      [t('fields.category'), (row) => row.categoryName],
      [t('fields.duration'), (row) => row.durationMinutes],
      [t('fields.price'), (row) => money(row.prices.basic)],
      [t('fields.premiumPrice'), (row) => money(row.prices.premium)],
      [t('fields.vipPrice'), (row) => money(row.prices.vip)],
      [t('fields.vatRate'), (row) => `${row.vatRate}%`],
      [
        t('fields.employee'),
        (row) =>
          employees
            .filter(({ id }) => row.employeeIds.includes(id))
            .map(({ name }) => name)
            .join(', '),
      ],
      [t('fields.description'), (row) => row.descriptions[company.defaultLanguage] ?? null],
      [t('fields.active'), (row) => flag(row.active)],
      [t('fields.id'), (row) => row.id],
    ],
  };
}

export async function productList(
  scope: StaffScope,
  query: ProductQuery,
  { shared: t, flag, money }: Writer,
): Promise<Listing<Product>> {
  return {
    page: await listProducts(scope, query),
    columns: [
      [t('fields.name'), (row) => row.name],
      [t('fields.barcode'), (row) => row.barcode],
      [t('fields.unit'), (row) => row.unit],
      [t('fields.price'), (row) => money(row.price)],
      [t('fields.vatRate'), (row) => `${row.vatRate}%`],
      [t('fields.description'), (row) => row.description],
      [t('fields.active'), (row) => flag(row.active)],
      [t('fields.id'), (row) => row.id],
    ],
  };
}
