import type { Supplier, SupplierQuery } from '#commerce/suppliers/schemas.ts';
import { listSuppliers } from '#commerce/suppliers/server/read-suppliers.ts';
import type { Employee, EmployeeQuery } from '#organisation/employees/schemas.ts';
import { listEmployees } from '#organisation/employees/server/read-employees.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { leadStatuses, sources } from '#relations/crm/rules/states.ts';
import type { Lead, LeadQuery } from '#relations/crm/schemas/leads.ts';
import { listLeads } from '#relations/crm/server/read-leads.ts';
import {
  type Customer,
  type CustomerQuery,
  customerStatuses,
  genders,
} from '#relations/customers/schemas.ts';
import { listCustomers } from '#relations/customers/server/read-customers.ts';
import { type Columns, labels, type Listing, type Writer } from './list-file.ts';

type Contact = { name: string; email: string | null; phone: string | null };
type Place = { zip: string | null; city: string | null; country: string | null };

function contactColumns({ shared }: Writer): Columns<Contact> {
  return (['name', 'email', 'phone'] as const).map((field) => [
    shared(`fields.${field}`),
    (row) => row[field],
  ]);
}

function placeColumns<Row>({ shared }: Writer, placeOf: (row: Row) => Place): Columns<Row> {
  return (['zip', 'city', 'country'] as const).map((field) => [
    shared(`fields.${field}`),
    (row) => placeOf(row)[field],
  ]);
}

export async function customerList(
  scope: StaffScope,
  query: CustomerQuery,
  writer: Writer,
): Promise<Listing<Customer>> {
  const { shared: t, flag, time } = writer;
  const gender = labels(genders, (key) => t(`values.gender.${key}`));
  const status = labels(customerStatuses, (key) => t(`values.customerStatus.${key}`));
  return {
    page: await listCustomers(scope, query),
    columns: [
      ...contactColumns(writer),
      [t('fields.dateOfBirth'), (row) => row.dateOfBirth],
      [t('fields.gender'), (row) => gender(row.gender)],
      [t('fields.language'), (row) => row.language],
      [t('fields.status'), (row) => status(row.status)],
      [t('fields.notes'), (row) => row.notes],
      [t('fields.alert'), (row) => row.alert],
      [t('fields.emailConsent'), (row) => flag(row.emailConsent)],
      [t('fields.smsConsent'), (row) => flag(row.smsConsent)],
      [t('fields.companyName'), (row) => row.billing.companyName],
      [t('fields.taxNumber'), (row) => row.billing.taxNumber],
      [t('fields.address'), (row) => row.billing.address],
      ...placeColumns<Customer>(writer, (row) => row.billing),
      [t('fields.createdAt'), (row) => time(row.createdAt)],
      [t('fields.id'), (row) => row.id],
    ],
  };
}

export async function leadList(
  scope: StaffScope,
  query: LeadQuery,
  writer: Writer,
): Promise<Listing<Lead>> {
  const { shared: t, own, flag } = writer;
  const source = labels(sources, (key) => t(`values.leadSource.${key}`));
  const status = labels(leadStatuses, (key) => t(`values.leadStatus.${key}`));
  return {
    page: await listLeads(scope, query),
    columns: [
      ...contactColumns(writer),
      [t('fields.companyName'), (row) => row.companyName],
      [t('fields.jobTitle'), (row) => row.jobTitle],
      [t('fields.website'), (row) => row.website],
      [t('fields.source'), (row) => source(row.source)],
      [t('fields.status'), (row) => status(row.status)],
      [own('columns.score'), (row) => row.score],
      [own('columns.assignee'), (row) => row.assigneeName],
      [own('columns.followUp'), (row) => row.nextFollowUpDate],
      [t('fields.tags'), (row) => row.tags.join(', ')],
      [t('fields.notes'), (row) => row.notes],
      [t('fields.emailConsent'), (row) => flag(row.emailConsent)],
      [t('fields.address'), (row) => row.address.street],
      ...placeColumns<Lead>(writer, (row) => row.address),
      [t('fields.id'), (row) => row.id],
    ],
  };
}

export async function employeeList(
  scope: StaffScope,
  query: EmployeeQuery,
  writer: Writer,
): Promise<Listing<Employee>> {
  const { shared: t, own, flag } = writer;
  const locations = await allLocations(scope);
  return {
    page: await listEmployees(scope, query),
    columns: [
      ...contactColumns(writer),
      [
        t('fields.location'),
        (row) => locations.find(({ id }) => id === row.baseLocationId)?.name ?? null,
      ],
      [own('columns.permissionCategory'), (row) => row.permissionCategoryName],
      [t('fields.active'), (row) => flag(row.active)],
      [t('fields.id'), (row) => row.id],
    ],
  };
}

export async function supplierList(
  scope: StaffScope,
  query: SupplierQuery,
  writer: Writer,
): Promise<Listing<Supplier>> {
  const { shared: t, own, flag } = writer;
  return {
    page: await listSuppliers(scope, query),
    columns: [
      ...contactColumns(writer),
      [own('columns.contactPerson'), (row) => row.contactPerson],
      [t('fields.address'), (row) => row.address],
      ...placeColumns<Supplier>(writer, (row) => row),
      [t('fields.taxNumber'), (row) => row.taxNumber],
      [own('columns.bankAccount'), (row) => row.bankAccount],
      [own('columns.paymentTerms'), (row) => row.paymentTerms],
      [t('fields.currency'), (row) => row.currency.toUpperCase()],
      [t('fields.notes'), (row) => row.notes],
      [t('fields.active'), (row) => flag(row.active)],
    ],
  };
}
