import { expect, test } from 'vitest';
import { cardErrorOf } from './card-errors.ts';

test.each([
  [{ code: 'incorrect_number' }, 'INVALID_CARD_NUMBER'],
  [{ code: 'card_declined', decline_code: 'invalid_cvc' }, 'INVALID_SECURITY_CODE'],
  [{ code: 'expired_card' }, 'INVALID_EXPIRY_DATE'],
  [{ param: 'payment_method_data[billing_details][name]' }, 'INVALID_NAME'],
  [{ decline_code: 'card_not_supported' }, 'INVALID_REGION'],
  [{ code: 'processing_error', decline_code: 'insufficient_funds' }, 'INSUFFICIENT_FUNDS'],
  [{ decline_code: 'issuer_not_available' }, 'NETWORK_ERROR'],
  [{ code: 'card_declined', decline_code: 'fraudulent' }, 'GENERAL_ERROR'],
])('%o is told as %s', (decline, expected) => {
  expect(cardErrorOf(decline)).toBe(expected);
});
