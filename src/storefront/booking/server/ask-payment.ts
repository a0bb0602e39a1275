import { isChargeable } from '#commerce/payments/rules/amounts.ts';
import type { OwnPayment, PaymentSettings } from '#commerce/payments/schemas.ts';
import { holdForPayment } from '#commerce/payments/server/hold.ts';
import { readPaymentSettings, takesDeposits } from '#commerce/payments/server/settings.ts';
import { onlineDeposit } from '#commerce/sales/rules/deposit.ts';
import { readBill, type VisitBill } from '#commerce/sales/server/read-bill.ts';
import { sum } from '#core/arithmetic.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { manageUrlOf, readLink } from '#scheduling/appointments/server/manage-link.ts';
import { seatUrlOf } from '#scheduling/events/server/seat-link.ts';

type Booked = { appointmentIds: string[] } | { participantId: string };
type Due = Pick<OwnPayment, 'kind' | 'amount' | 'returnUrl'> & {
  bill: VisitBill;
  booker?: { name: string | null; email: string | null; language: string | null };
};

const bookerColumns = [
  'bookerName as name',
  'bookerEmail as email',
  'bookerLanguage as language',
] as const;

/** Every way of booking online calls it once it has booked. The result goes out as `payment`. */
export async function askPayment(scope: Scope, booked: Booked): Promise<OwnPayment | null> {
  const settings = await readPaymentSettings(scope);
  if (!takesDeposits(settings)) return null;
  const due =
    'participantId' in booked
      ? await dueForSeat(scope, booked.participantId)
      : await dueForVisits(scope, booked.appointmentIds, settings);
  if (!due?.bill.isOpen || !isChargeable(due.amount, due.bill.currency)) return null;

  const { bill, booker, ...terms } = due;
  const customer = await scope.db
    .selectFrom('customers')
    .select(['email', 'language'])
    .where('id', '=', bill.customerId)
    .executeTakeFirst();
  return holdForPayment(scope, {
    ...terms,
    ...booked,
    appointmentId: bill.appointmentId,
    locationId: bill.locationId,
    currency: bill.currency,
    title: bill.lines.map(({ name }) => name).join(', '),
    customerName: booker?.name ?? bill.customerName,
    email: booker?.email ?? customer?.email ?? null,
    language: booker?.language ?? customer?.language ?? (await readCompany(scope)).defaultLanguage,
  });
}

/** A series pays one deposit, for its first date that has a price. */
async function dueForVisits(
  scope: Scope,
  ids: string[],
  settings: PaymentSettings,
): Promise<Due | undefined> {
  for (const appointmentId of ids) {
    const bill = await readBill(scope, { appointmentId });
    if (bill.priceLeft === 0) continue;
    return {
      bill,
      kind: 'deposit',
      amount: onlineDeposit(bill.depositParts, settings, bill.currency),
      returnUrl: manageUrlOf(
        scope,
        await readCompany(scope),
        await readLink(scope, ids[0] ?? appointmentId),
      ),
      booker: await scope.db
        .selectFrom('appointments')
        .select(bookerColumns)
        .where('id', '=', appointmentId)
        .executeTakeFirst(),
    };
  }
  return undefined;
}

async function dueForSeat(scope: Scope, participantId: string): Promise<Due> {
  const bill = await readBill(scope, { participantId });
  const { paymentType, ...booker } = await scope.db
    .selectFrom('participants')
    .select('paymentType')
    .select(bookerColumns)
    .where('id', '=', participantId)
    .executeTakeFirstOrThrow();
  const returnUrl = seatUrlOf(scope, await readCompany(scope), participantId);
  if (paymentType === 'prepaid' && bill.deposit === 0)
    return {
      bill,
      booker,
      returnUrl,
      kind: 'prepayment',
      amount: sum(bill.lines.map(({ gross }) => gross)),
    };
  const amount = Math.min(bill.depositAsked, bill.priceLeft) - bill.deposit;
  return { bill, booker, returnUrl, kind: 'deposit', amount };
}
