import type { AskedPayment } from '../schemas.ts';
import { goTo } from './use-address.ts';

/** Where every way of booking goes on from. */
export function afterBooking({ manageUrl }: AskedPayment & { manageUrl: string }): void {
  goTo(`${new URL(manageUrl).pathname}?booked`, { replace: true });
}
