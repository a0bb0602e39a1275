import { sql } from 'kysely';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import { depositHeld, isFor, type Visit } from '#commerce/finance/server/balances.ts';
import { findTransactions } from '#commerce/finance/server/read-transactions.ts';
import { scale, stepOf, sum } from '#core/arithmetic.ts';
import { invalidField, unknownReference } from '#core/errors.ts';
import { resolveVat } from '#core/vat.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readAppointment } from '#scheduling/appointments/server/read-appointments.ts';
import { readOccurrence } from '#scheduling/events/server/read-occurrences.ts';
import { serviceDeposit } from '../rules/deposit.ts';
import type { Bill, VisitRequest } from '../schemas.ts';

/** Each service's price, with the deposit that it or the location asks for. */
type Asked = { depositParts: Array<{ price: number; deposit: number }> };
type Booked = Omit<Bill, 'deposit' | 'transactions' | 'isAhead'> & Asked & { start: string };
export type VisitBill = Bill & Visit & Asked;

/** What an appointment or a place in an event costs, and what has been paid for it. */
export async function readBill(scope: Scope, request: VisitRequest): Promise<VisitBill> {
  const { appointmentId = null, participantId = null } = request;
  if (appointmentId && participantId) throw invalidField('participantId', 'invalid');
  if (!appointmentId && !participantId) throw invalidField('appointmentId', 'required');
  const visit = { appointmentId, participantId };
  const { start, ...booked } = appointmentId
    ? await ofAppointment(scope, appointmentId)
    : await ofParticipant(scope, request);
  return {
    ...visit,
    ...booked,
    isAhead: start.slice(0, 10) > (await todayAt(scope, booked.locationId)),
    deposit: await depositHeld(scope, visit),
    transactions: (await findTransactions(scope, isFor(visit))).filter(({ undone }) => !undone),
  };
}

/** How much of a participant's price has been rung up, before any discount. */
export async function soldOf(scope: Scope, participantId: string): Promise<number> {
  const { sold } = await scope.db
    .selectFrom('transactionLines as line')
    .innerJoin('transactions', 'transactions.id', 'line.transactionId')
    .select(sql<number>`coalesce(sum(quantity * unit_price), 0)::bigint`.as('sold'))
    .where('participantId', '=', participantId)
    .where('kind', '=', 'event')
    .executeTakeFirstOrThrow();
  return sold;
}

async function ofAppointment(scope: Scope, id: string): Promise<Booked> {
  const { items, status, paymentStatus, ...appointment } = await readAppointment(scope, { id });
  const company = await readCompany(scope);
  const step = stepOf(appointment.currency);
  const depositColumns = ['depositAmount', 'depositPercent'] as const;
  const services = await scope.db
    .selectFrom('services')
    .select(['id', 'vatCategory', 'vatExemptionReason', ...depositColumns])
    .where(
      isAnyOf(
        'id',
        items.map(({ serviceId }) => serviceId),
      ),
    )
    .execute();
  const common = await scope.db
    .selectFrom('locations')
    .select(depositColumns)
    .where('id', '=', appointment.locationId)
    .executeTakeFirstOrThrow();
  const priced = items.map(({ serviceId, serviceName: name, employeeId, price, vatRate }) => {
    const service = services.find((each) => each.id === serviceId);
    const gross = scale(price, 1, 1, step);
    const vat = resolveVat({ ...service, vatRate }, company);
    return {
      line: lineOf({
        kind: 'service',
        name,
        serviceId,
        employeeId,
        gross,
        unitPrice: price,
        isTaxed: true,
        ...vat,
      }),
      deposit: serviceDeposit(gross, service, common, appointment.currency),
    };
  });
  const isPaid = paymentStatus === 'paid' || paymentStatus === 'owed';
  const { locationId, currency, customerId, customerName, start } = appointment;
  return {
    locationId,
    currency,
    customerId,
    customerName,
    start,
    isOpen: !isPaid && (status === 'active' || status === 'completed'),
    lines: priced.map(({ line }) => line),
    priceLeft: isPaid ? 0 : sum(priced.map(({ line }) => line.gross)),
    depositParts: priced.map(({ line, deposit }) => ({ price: line.gross, deposit })),
    depositAsked: sum(priced.map(({ deposit }) => deposit)),
  };
}

async function ofParticipant(
  scope: Scope,
  { participantId = '', occurrenceId }: VisitRequest,
): Promise<Booked> {
  const seats = await scope.db
    .selectFrom('seats')
    .innerJoin('participants', 'participants.id', 'seats.participantId')
    .innerJoin('occurrences', 'occurrences.id', 'seats.occurrenceId')
    .leftJoin('customers', 'customers.id', 'participants.customerId')
    .select(['occurrenceId', 'dueAmount', 'price', 'deposit', 'currency', 'customerId'])
    .select(sql<string>`coalesce(customers.name, guest_name)`.as('customerName'))
    .select(
      sql<boolean>`occurrences.status = 'active' and seats.status not in ('cancelled', 'waitingList')`.as(
        'isHeld',
      ),
    )
    .where('participantId', '=', participantId)
    .orderBy('startsAt')
    .execute();
  const sold = await soldOf(scope, participantId);
  const held = seats.filter(({ isHeld }) => isHeld);
  const unpaid = held.filter(({ dueAmount }) => dueAmount > sold);
  const seat = unpaid.find((each) => each.occurrenceId === occurrenceId) ?? unpaid[0] ?? seats[0];
  if (!seat) throw unknownReference('participantId');
  if (occurrenceId && !seats.some((each) => each.occurrenceId === occurrenceId))
    throw unknownReference('occurrenceId');

  const {
    eventId,
    eventName: name,
    employeeId,
    locationId,
    start,
  } = await readOccurrence(scope, {
    id: seat.occurrenceId,
  });
  const { currency, customerId, customerName } = seat;
  const unitPrice = Math.max((unpaid.length > 0 ? seat.dueAmount : seat.price) - sold, 0);
  const gross = scale(unitPrice, 1, 1, stepOf(currency));
  const terms = await scope.db
    .selectFrom('events')
    .select(['vatRate', 'vatCategory', 'vatExemptionReason'])
    .where('id', '=', eventId)
    .executeTakeFirstOrThrow();
  const vat = resolveVat(terms, await readCompany(scope));
  return {
    locationId,
    currency,
    customerId,
    customerName,
    start,
    isOpen: held.length > 0 && seat.price > sold,
    lines: [lineOf({ kind: 'event', name, employeeId, gross, unitPrice, isTaxed: true, ...vat })],
    priceLeft: Math.max(seat.price - sold, 0),
    depositParts: [],
    depositAsked: sold > 0 ? 0 : (seat.deposit ?? 0),
  };
}
