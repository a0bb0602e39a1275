import type { AskedPayment } from '../schemas.ts';
import { goTo } from './use-address.ts';

/** Where every way of booking goes on from. */
export function afterBooking({ manageUrl, payment }: AskedPayment & { manageUrl: string }): void {
  const path = payment ? new URL(payment.url).pathname : `${new URL(manageUrl).pathname}?booked`;
  goTo(path, { replace: true });
}
