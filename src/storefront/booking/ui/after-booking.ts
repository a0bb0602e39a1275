import type { AskedPayment } from '../schemas.ts';
import { goTo, pathOf } from './use-address.ts';

/** Where every way of booking goes on from. */
export function afterBooking({ manageUrl, payment }: AskedPayment & { manageUrl: string }): void {
  const path = payment ? pathOf(payment.url) : `${pathOf(manageUrl)}?booked`;
  goTo(path, { replace: true });
}
