import type { InferSchemaOutput } from '@orpc/server';
import { z } from 'zod';
import { productQuerySchema } from '#catalogue/products/schemas.ts';
import { serviceQuerySchema } from '#catalogue/services/schemas.ts';
import { invoiceQuerySchema } from '#commerce/invoices/schemas.ts';
import { orderQuerySchema } from '#commerce/orders/schemas.ts';
import { supplierQuerySchema } from '#commerce/suppliers/schemas.ts';
import { voucherQuerySchema } from '#commerce/vouchers/schemas.ts';
import type { Right } from '#core/rights.ts';
import { doneSchema, type SpreadsheetFormat } from '#core/schemas.ts';
import { employeeQuerySchema } from '#organisation/employees/schemas.ts';
import { noInput, operation, outsideOperation } from '#platform/operations/operation.ts';
import { requireRight, type StaffScope } from '#platform/operations/scope.ts';
import { leadQuerySchema } from '#relations/crm/schemas/leads.ts';
import { opportunityQuerySchema } from '#relations/crm/schemas/opportunities.ts';
import { customerQuerySchema } from '#relations/customers/schemas.ts';
import { companyDeletionSchema, formatShape, visitExportSchema } from '../schemas.ts';
import { productList, serviceList } from './catalogue-lists.ts';
import { archiveCompany } from './company-archive.ts';
import { deleteCompany } from './delete-company.ts';
import { everything, listFile, type Listing, type Writer } from './list-file.ts';
import { invoiceList, opportunityList, orderList, voucherList } from './money-lists.ts';
import { customerList, employeeList, leadList, supplierList } from './people-lists.ts';
import { visitList } from './visit-list.ts';

const unpaged = { page: true, rowsPerPage: true } as const;

/** A list with its own filters and order, whole. It takes the right to see it, and one to take it away. */
function download<Input extends z.ZodType<{ format: SpreadsheetFormat }>, Row>(
  name: string,
  [view, right]: readonly [Right, Right],
  input: Input,
  list: (
    scope: StaffScope,
    query: InferSchemaOutput<Input> & typeof everything,
    writer: Writer,
  ) => Promise<Listing<Row>>,
): ReturnType<typeof operation<Input, z.ZodFile>> {
  return operation({
    method: 'GET',
    path: `/exports/${name}`,
    summary: `Download ${name} as CSV or XLSX${view === right ? '' : `. Needs ${view} too`}`,
    right,
    input,
    output: z.file(),
    run: (scope, query, { language }) => {
      requireRight(scope.actor, view);
      return listFile(scope, { name, language, format: query.format }, (writer) =>
        list(scope, { ...query, ...everything }, writer),
      );
    },
  });
}

export const exportsRouter = {
  customers: download(
    'customers',
    ['customers.view', 'customers.export'],
    customerQuerySchema.omit(unpaged).extend(formatShape),
    customerList,
  ),
  appointments: download(
    'appointments',
    ['calendar.view', 'calendar.export'],
    visitExportSchema,
    visitList,
  ),
  employees: download(
    'employees',
    ['employees.view', 'employees.view'],
    employeeQuerySchema.omit(unpaged).extend(formatShape),
    employeeList,
  ),
  services: download(
    'services',
    ['services.view', 'services.view'],
    serviceQuerySchema.omit(unpaged).extend(formatShape),
    serviceList,
  ),
  products: download(
    'products',
    ['products.view', 'products.view'],
    productQuerySchema.omit(unpaged).extend(formatShape),
    productList,
  ),
  suppliers: download(
    'suppliers',
    ['stock.view', 'stock.export'],
    supplierQuerySchema.omit(unpaged).extend(formatShape),
    supplierList,
  ),
  vouchers: download(
    'vouchers',
    ['vouchers.view', 'finance.export'],
    voucherQuerySchema.omit(unpaged).extend(formatShape),
    voucherList,
  ),
  invoices: download(
    'invoices',
    ['invoices.view', 'finance.export'],
    invoiceQuerySchema.omit(unpaged).extend(formatShape),
    invoiceList,
  ),
  orders: download(
    'orders',
    ['orders.view', 'finance.export'],
    orderQuerySchema.omit(unpaged).extend(formatShape),
    orderList,
  ),
  leads: download(
    'leads',
    ['crm.view', 'crm.export'],
    leadQuerySchema.omit(unpaged).extend(formatShape),
    leadList,
  ),
  opportunities: download(
    'opportunities',
    ['crm.view', 'crm.export'],
    opportunityQuerySchema.omit(unpaged).extend(formatShape),
    opportunityList,
  ),
  company: outsideOperation({
    method: 'GET',
    path: '/exports/company',
    summary: 'Download the whole company as one ZIP archive',
    right: 'admin',
    limit: { hits: 10, minutes: 60 },
    input: noInput,
    output: z.file(),
    run: (runtime, _input, staff) => archiveCompany(runtime, staff),
  }),
  deleteCompany: outsideOperation({
    method: 'POST',
    path: '/company/delete',
    summary: 'Delete the company and all that it holds, for good',
    right: 'admin',
    whileExpired: true,
    limit: { hits: 10, minutes: 60 },
    input: companyDeletionSchema,
    output: doneSchema,
    run: deleteCompany,
  }),
};
