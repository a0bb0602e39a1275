import type { Appointment } from '../schemas.ts';

/** It has been rung up, even if some of the money is still owed. */
export function isPaid({ paymentStatus }: Pick<Appointment, 'paymentStatus'>): boolean {
  return paymentStatus === 'paid' || paymentStatus === 'owed';
}
