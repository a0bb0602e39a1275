export const messages = {
  title: 'Payment systems',
  description: 'Take deposits, prepayments and the shop’s orders by card.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Not connected',
      pending: 'Pending setup',
      active: 'Active',
    },
    texts: {
      none: 'Customers pay on Stripe’s own page, and the money goes straight to your Stripe account. Card numbers never reach Daybook.',
      pending:
        'Stripe needs more details, or is still checking them. Nothing is asked for online until it has finished.',
      active: 'Card payments go to the account {{accountId}}.',
    },
    fees: 'Stripe charges about 1.4% + €0.25 for a European card; its price list has the exact fee. Daybook adds no platform fee.',
    connect: 'Connect with Stripe',
    resume: 'Continue setup',
    check: 'Check status',
    enterKey: 'Enter your Stripe key',
    changeKey: 'Change the key',
    disconnect: 'Disconnect',
    question: 'Disconnect Stripe?',
    consequences: {
      connect:
        'Bookings and orders will no longer be paid online. Earlier payments can still be refunded.',
      ownKey:
        'The key is forgotten. Nothing can be paid online, or refunded from here, until you enter it again.',
    },
  },
  key: {
    secretKey: 'Secret key',
    secretKeyHint:
      'From Developers, API keys in Stripe’s dashboard. It is stored encrypted, and never shown again.',
    webhookUrl: 'Webhook address',
    webhookHint: 'Add an endpoint with this address at Stripe, for these events: {{events}}',
    webhookSecret: 'The endpoint’s signing secret',
    saved: 'Stripe key saved',
  },
  deposits: {
    title: 'Deposits',
    inactive: 'These take effect once Stripe is active.',
    asks: 'Take deposits and prepayments with online bookings',
    rule: 'Cancelling before the location’s deadline refunds the deposit. A later cancellation or a no-show keeps it.',
    fallback:
      'A service’s own deposit comes first, then its location’s. For a visit with neither, ask for an amount, or else a percentage:',
    percent: 'Deposit percentage',
    amount: 'Deposit amount',
    hold: 'Hold the time while paying',
    minutes: 'min',
    saved: 'Payment settings saved',
  },
  list: {
    title: 'Online payments',
    empty: 'Payments and their refunds will be listed here.',
    transaction: 'Open the transaction',
    retry: 'Send again',
    close: 'Paid another way',
    unbooked:
      '{{amount}} was refunded at Stripe and is not in the books. Open the transaction and refund it there: it will not be sent twice.',
    closeQuestion: 'Has the customer received {{amount}}?',
    closeText: 'The refund is closed, and cannot be sent again from here.',
  },
  kinds: {
    deposit: 'Deposit',
    prepayment: 'Prepayment',
    order: 'Order',
  },
  statuses: {
    waiting: 'Awaited',
    paid: 'Paid',
    released: 'Not paid',
    waived: 'Paid at the desk',
    late: 'Came too late',
  },
  refunds: {
    queued: '{{amount}} is being refunded',
    sent: '{{amount}} is being refunded',
    succeeded: '{{amount}} refunded',
    failed:
      'The refund of {{amount}} failed. The books show it, but the customer has not received it.',
    closed: 'A refund of {{amount}} was not sent',
  },
  notPaid: 'Not paid in time',
  reasons: {
    late: 'The payment came when it was no longer awaited',
    inTime: 'Cancelled in time',
    dashboard: 'Refunded at Stripe',
    restored: 'The visit was restored',
  },
  refundTime:
    'It goes back to the card that you paid with, and usually shows there within 5 to 10 working days.',
  mail: {
    late: {
      subject: 'Your payment of {{amount}} has been refunded',
      text: 'We are sorry: by the time your payment arrived, we could no longer hold this for you: {{title}}. We have refunded all of it. Please book or order again.',
    },
    refunded: {
      subject: 'We have refunded {{amount}}',
      text: 'We have refunded {{amount}} of what you paid online for {{title}}.',
    },
  },
  notices: {
    refundFailed: 'Stripe could not refund {{amount}} to {{name}}.',
    refundBooked: '{{amount}} was refunded to {{name}} at Stripe, and has been booked.',
    refundUnbooked: '{{amount}} was refunded to {{name}} at Stripe. Please book it.',
    kept: '{{name}}’s deposit of {{amount}} has been kept.',
    undecided: '{{name}}’s payment of {{amount}} could not be refunded or kept. Please look at it.',
    disputed: '{{name}} disputes a payment of {{amount}}. Answer it at Stripe.',
  },
  paidAhead: { deposit: 'Deposit paid: {{amount}}', prepayment: 'Paid in advance: {{amount}}' },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    payments: typeof messages;
  }
}
