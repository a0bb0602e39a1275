import { type RawBuilder, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { downloadPdf } from '#commerce/invoices/server/invoice-files.ts';
import { findVouchers } from '#commerce/vouchers/server/read-vouchers.ts';
import { AppError, notFound } from '#core/errors.ts';
import { formatPhone } from '#core/phone.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { updateCustomer } from '#relations/customers/server/save-customer.ts';
import { manageUrlOf } from '#scheduling/appointments/server/manage-link.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';
import { signedInCustomerId } from '#storefront/booking/server/signed-in.ts';
import { toSeat } from '#storefront/classes/server/seats.ts';
import { toOwnEntry } from '#storefront/waiting/server/own-entry.ts';
import type { Account, Consent } from '../schemas.ts';

const mostShown = 100;

type Owner = { id: string; email: string | null };

/** The output schema strips what only staff may see. */
export async function readAccount(scope: Scope): Promise<{ account: Account | null }> {
  const id = signedInCustomerId(scope);
  if (!id) return { account: null };
  const customer = await readCustomer(scope, { id });
  const participants = await scope.db
    .selectFrom('participants')
    .select('id')
    .where(isOwn(customer))
    .orderBy('position', 'desc')
    .limit(30)
    .execute();
  const entries = await scope.db
    .selectFrom('waitingEntries')
    .selectAll()
    .where(isOwn(customer))
    .orderBy('position')
    .execute();
  const seats = [];
  for (const participant of participants) seats.push(await toSeat(scope, participant.id));
  const waiting = [];
  for (const entry of entries) waiting.push(await toOwnEntry(scope, entry));
  const cards = await findVouchers(
    scope,
    sql`vouchers.kind = 'giftCard' and vouchers.customer_id = ${id} and not exists (
      select from transaction_lines line
      join transactions on transactions.id = line.transaction_id
      where line.voucher_id = vouchers.id and ${isGuestSale(customer)})`,
  );
  return {
    account: {
      ...customer,
      phone: customer.phone && formatPhone(customer.phone),
      visits: await listVisits(scope, customer),
      seats,
      waiting,
      invoices: await selectInvoices(scope, customer)
        .orderBy('position', 'desc')
        .limit(mostShown)
        .execute(),
      giftCards: cards
        .filter(({ issued }) => issued)
        .map((card) => ({ ...card, isUsable: card.status === 'valid' })),
    },
  };
}

export function setConsent(
  scope: Scope,
  { emailConsent, smsConsent }: Partial<Consent>,
): Promise<Consent> {
  return updateCustomer(scope, { id: requireSignedIn(scope), emailConsent, smsConsent });
}

export async function ownInvoicePdf(scope: Scope, { id }: { id: string }): Promise<File> {
  await selectInvoices(scope, await readCustomer(scope, { id: requireSignedIn(scope) }))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return downloadPdf(scope, { id });
}

function requireSignedIn(scope: Scope): string {
  const id = signedInCustomerId(scope);
  if (!id) throw new AppError('UNAUTHORIZED');
  return id;
}

/** A guest can join a record by name and phone. What they booked under another address stays theirs. */
function isOwn({ id, email }: Owner): ReturnType<typeof sql<SqlBool>> {
  return sql<SqlBool>`customer_id = ${id} and coalesce(booker_email = ${email}, true)`;
}

/** For a query on `transactions`: it paid for something that was booked or ordered under another address. */
function isGuestSale({ email }: Owner): RawBuilder<boolean> {
  return sql`(
    exists (select from appointments
      where appointments.id = transactions.appointment_id and booker_email <> ${email})
    or exists (select from participants
      where participants.id = transactions.participant_id and booker_email <> ${email})
    or exists (select from orders
      where orders.transaction_id = transactions.sale_id and orders.email <> ${email}))`;
}

async function listVisits(scope: Scope, owner: Owner): Promise<Account['visits']> {
  const company = await readCompany(scope);
  const links = await scope.db
    .selectFrom('appointments')
    .select(['id', 'linkVersion'])
    .where(isOwn(owner))
    .orderBy('startsAt', 'desc')
    .limit(mostShown)
    .execute();
  const rows = await selectAppointments(scope)
    .where(
      isAnyOf(
        'id',
        links.map(({ id }) => id),
      ),
    )
    .execute();
  return links.flatMap((link) =>
    rows
      .filter(({ id }) => id === link.id)
      .map(toAppointment)
      .map((visit) => ({
        ...visit,
        manageUrl: manageUrlOf(scope, company, link),
        isUpcoming: visit.status === 'active' && new Date(visit.end) > scope.now,
      })),
  );
}

/** Only those that are issued. */
function selectInvoices(
  scope: Scope,
  owner: Owner,
): SelectQueryBuilder<Tables, 'invoices', Account['invoices'][number]> {
  return scope.db
    .selectFrom('invoices')
    .select(['id', 'number', 'issueDate', 'gross', 'currency'])
    .where('number', 'is not', null)
    .where(
      'transactionId',
      'in',
      scope.db
        .selectFrom('transactions')
        .select('id')
        .where('customerId', '=', owner.id)
        .where(isGuestSale(owner), '=', false),
    );
}
