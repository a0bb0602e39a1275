import { type SelectQueryBuilder, sql } from 'kysely';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { Tables } from '#platform/database/database.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { readCustomer, seesContacts } from '#relations/customers/server/read-customers.ts';
import { readAppointment } from '#scheduling/appointments/server/read-appointments.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import type { Message, MessageQuery } from '../schemas.ts';
import { tryOpenContent, shownStatus, type StoredMessage } from './stored-message.ts';

type Row = StoredMessage & { cost: number | null; shownStatus: Message['status'] };

/** Newest first. */
export async function listMessages(scope: StaffScope, query: MessageQuery): Promise<Page<Message>> {
  const { status, channel, lastDays, customerId, appointmentId } = query;
  let rows = selectMessages(scope).where(matchesSearch('searchText', query.searchText));
  if (status) rows = rows.where(shownStatus, '=', status);
  if (channel) rows = rows.where('channel', '=', channel);
  if (lastDays)
    rows = rows.where('createdAt', '>=', minutesAfter(scope.now, -lastDays * minutesPerDay));
  if (customerId)
    rows = rows.where('customerId', '=', (await readCustomer(scope, { id: customerId })).id);
  if (appointmentId) {
    const { id } = await readAppointment(scope, { id: appointmentId });
    rows = rows
      .where(
        'createdAt',
        '>=',
        scope.db.selectFrom('appointments').select('createdAt').where('id', '=', id),
      )
      .where(sql<boolean>`${id}::text = any(booking_ids)`);
  }
  const page = await paginate(rows.orderBy('position', 'desc'), query);
  return { ...page, data: page.data.map((row) => toMessage(scope, row)) };
}

export async function readMessage(scope: StaffScope, { id }: { id: string }): Promise<Message> {
  return toMessage(scope, await readStoredMessage(scope, id));
}

export function readStoredMessage(scope: StaffScope, id: string): Promise<Row> {
  return selectMessages(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

function selectMessages(scope: StaffScope): SelectQueryBuilder<Tables, 'messages', Row> {
  const employeeId = confinedTo(scope);
  const all = scope.db
    .selectFrom('messages')
    .selectAll()
    .select(shownStatus.as('shownStatus'))
    .select(
      sql<
        number | null
      >`(select -sum(amount)::bigint from sms_ledger where message_id = messages.id)`.as('cost'),
    );
  return employeeId ? all.where(sql<boolean>`${employeeId}::uuid = any(employee_ids)`) : all;
}

function toMessage(scope: StaffScope, row: Row): Message {
  const content = tryOpenContent(scope, row);
  return {
    ...row,
    status: row.shownStatus,
    address: seesContacts(scope) ? row.address : null,
    // A provider's words often repeat the address.
    failureDetail: seesContacts(scope) ? row.failureDetail : null,
    subject: content?.mail ? withoutTokens(content.mail.subject) : null,
    text: withoutTokens(content?.text ?? ''),
  };
}

/** Whoever holds a customer's link can act as them, which reading the history must not allow. */
function withoutTokens(text: string): string {
  return text.replaceAll(/(\/book\/[^\s/]+\/[^\s/]+\/)[\w.-]{20,}/g, '$1…');
}
