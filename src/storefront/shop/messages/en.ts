export const messages = {
  title: 'Shop',
  where: 'Where will you pick it up?',
  pickUpAt: 'Pick-up at {{place}}',
  empty: 'Nothing is on sale here at the moment.',
  signIn: 'Sign in to order',
  soldOut: 'Sold out',
  more: 'Add {{name}}',
  fewer: 'Remove {{name}}',
  giftCard: {
    title: 'Gift card',
    hint: 'It is emailed to you once it is paid.',
    amount: 'Value ({{currency}})',
    owner: 'For whom (optional)',
    invalid: 'Enter an amount above zero.',
  },
  checkOut: 'Continue · {{amount}}',
  details: 'Your order',
  coupon: {
    code: 'Gift card or coupon code',
    apply: 'Apply',
    row: 'Coupon {{code}}',
  },
  total: 'Total',
  payment: 'Payment',
  payments: {
    online: 'Pay now by card',
    pickUp: 'Pay at pick-up',
  },
  submit: {
    online: 'Order and pay',
    pickUp: 'Order, with an obligation to pay',
  },
  order: {
    number: 'Order #{{number}}',
    awaited: 'Waiting for your payment',
    received: 'We have your order',
    processing: 'We are preparing your order',
    ready: 'Ready for pick-up',
    completed: 'Your order is complete',
    cancelled: 'This order is cancelled',
    refunded: 'This order was refunded',
    paid: 'Paid',
    pickUp: 'Pick-up',
    pay: 'Go to the payment',
    cancel: 'Cancel the order',
    cancelQuestion: 'Cancel this order? Its goods will no longer be kept for you.',
    back: 'Back to the shop',
  },
  byGiftCard: 'By gift card',
  rest: 'Remainder',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    shop: typeof messages;
  }
}
