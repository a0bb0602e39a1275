import type { Language } from '#core/languages.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { OwnKeyword } from '#messaging/templates/rules/keywords.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Booking } from './booking.ts';
import { startMessaging } from './jobs.ts';
import { writeToCustomer } from './write-to-customer.ts';

type Sendable = 'waitingListOffer' | 'orderStatus' | 'registration';

type Request<For extends Sendable> = {
  customerId: string;
  /** What a guest typed, in place of the record's name and address. */
  booker?: Booking['booker'];
  /** The type's own keywords, in the language that the message is written in. */
  values: (language: Language) => Record<OwnKeyword<For>, string>;
  /** When it is no longer worth sending. By default in a day. */
  expiresAt?: string;
};

/** Sends the company's template for a purpose after the transaction commits. Returns the messages' ids, if any. */
export async function sendToCustomer<For extends Sendable>(
  scope: Scope,
  purpose: For,
  { expiresAt = minutesAfter(scope.now, minutesPerDay), ...letter }: Request<For>,
): Promise<string[]> {
  const ids = scope.isSilent
    ? []
    : await writeToCustomer(scope, purpose, { ...letter, columns: { expiresAt } });
  if (ids.length > 0) await startMessaging(scope);
  return ids;
}

/** For a customer who has just registered. */
export function welcomeCustomer(scope: Scope, customerId: string): Promise<string[]> {
  return sendToCustomer(scope, 'registration', { customerId, values: () => ({}) });
}
