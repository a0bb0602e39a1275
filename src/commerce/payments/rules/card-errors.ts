export const cardErrors = [
  'INVALID_CARD_NUMBER',
  'INVALID_SECURITY_CODE',
  'INVALID_EXPIRY_DATE',
  'INVALID_NAME',
  'INVALID_REGION',
  'INSUFFICIENT_FUNDS',
  'NETWORK_ERROR',
  'GENERAL_ERROR',
] as const;
export type CardError = (typeof cardErrors)[number];

// A lost, stolen or suspected card is left out on purpose: its holder is told nothing.
const stripeCodes: Partial<Record<CardError, string[]>> = {
  INVALID_CARD_NUMBER: ['incorrect_number', 'invalid_number'],
  INVALID_SECURITY_CODE: ['incorrect_cvc', 'invalid_cvc'],
  INVALID_EXPIRY_DATE: [
    'expired_card',
    'expired_payment_method',
    'invalid_expiry_month',
    'invalid_expiry_year',
  ],
  INVALID_REGION: [
    'incorrect_zip',
    'incorrect_postal_code',
    'incorrect_address',
    'card_not_supported',
    'currency_not_supported',
  ],
  INSUFFICIENT_FUNDS: ['insufficient_funds', 'card_velocity_exceeded'],
  NETWORK_ERROR: ['processing_error', 'issuer_not_available'],
};

type Decline = { decline_code?: string; code?: string; param?: string };

export function cardErrorOf(decline: Decline): CardError {
  const [known] = [decline.decline_code, decline.code].flatMap((code = '') =>
    cardErrors.filter((error) => stripeCodes[error]?.includes(code)),
  );
  // Stripe has no code for the cardholder's name, and names the field instead.
  return known ?? (decline.param?.endsWith('[name]') ? 'INVALID_NAME' : 'GENERAL_ERROR');
}
