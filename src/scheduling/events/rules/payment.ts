import { instalmentsOf } from '#catalogue/services/rules/payment-schedule.ts';
import { addDays } from '#core/time/dates.ts';
import type { Event, Occurrence, Participant, PaymentType } from '../schemas.ts';

/** How much of `price` is due by a date. Whoever joins late owes the earlier shares at once. */
export function dueBy(
  { isCourse, occasionNumber, totalOccasions }: Occurrence,
  { countNr, multiDedicatedPayments }: Event,
  { price, currency }: { price: number; currency: string },
): number {
  if (!isCourse || occasionNumber === null || occasionNumber === totalOccasions) return price;
  return instalmentsOf(
    { occasions: countNr, paymentSchedule: multiDedicatedPayments },
    price,
    currency,
  )
    .slice(0, occasionNumber)
    .reduce((sum, amount) => sum + amount, 0);
}

type Debt = Pick<Participant, 'dueAmount' | 'paidAmount'> & {
  paymentType: PaymentType;
  paymentDeadline: number;
  /** Nobody owes for a date that is cancelled, or for which they have no seat. */
  isOwing: boolean;
  /** The first of their dates that is not paid for. */
  unpaidDate: string;
  seatedDate: string;
};

export function paymentOf(
  debt: Debt,
  today: string,
): Pick<Participant, 'paymentStatus' | 'paymentDueDate'> {
  if (debt.paidAmount > 0 && debt.paidAmount >= debt.dueAmount)
    return { paymentStatus: 'paid', paymentDueDate: null };
  if (!debt.isOwing || debt.dueAmount === 0)
    return { paymentStatus: 'notRequired', paymentDueDate: null };
  const deadline = addDays(debt.unpaidDate, -debt.paymentDeadline);
  const paymentDueDate = deadline > debt.seatedDate ? deadline : debt.seatedDate;
  if (today > paymentDueDate) return { paymentStatus: 'overdue', paymentDueDate };
  return { paymentStatus: debt.paymentType === 'prepaid' ? 'pending' : 'required', paymentDueDate };
}
