export const messages = {
  titles: {
    waiting: 'Pay to confirm',
    paid: 'Thank you, it is paid',
    waived: 'Already paid',
    released: 'The payment was not completed',
    late: 'Your payment is being refunded',
  },
  texts: {
    waiting: 'We are holding this for you until {{time}}.',
    paid: 'Your confirmation is on its way.',
    waived: 'This was paid at the desk, so there is nothing to pay here.',
    released: 'Nothing has been charged, and it is no longer held for you.',
    late: 'It arrived when we could no longer hold this for you. All of it goes back to your card.',
  },
  for: 'For',
  kinds: {
    deposit: 'Deposit',
    prepayment: 'Price',
    order: 'Total',
  },
  pay: 'Pay {{amount}}',
  secure: 'You pay on Stripe’s secure page. We never see your card.',
  interrupted: 'The payment process was interrupted.',
  abandon: 'Cancel and do not pay',
  onward: 'Continue',
  again: 'Start again',
  cardErrors: {
    INVALID_CARD_NUMBER: 'The card number is invalid.',
    INVALID_SECURITY_CODE: 'The security code (CVC) is invalid.',
    INVALID_EXPIRY_DATE: 'The card has expired, or its expiry date is wrong.',
    INVALID_NAME: 'The cardholder’s name is invalid.',
    INVALID_REGION: 'This card cannot be used here, or its billing address is wrong.',
    INSUFFICIENT_FUNDS: 'There are insufficient funds on the card.',
    NETWORK_ERROR: 'The bank could not be reached. Please try again.',
    GENERAL_ERROR: 'The payment failed. Please try again.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    checkout: typeof messages;
  }
}
