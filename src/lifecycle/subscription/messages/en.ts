export const messages = {
  title: 'Subscription',
  off: {
    title: 'Everything is included',
    text: 'Billing is switched off on this installation. Every feature is on for your company, and there is nothing to pay.',
  },
  statuses: {
    active: 'Active',
    inactive: 'Inactive',
    expired: 'Expired',
    upcoming: 'Upcoming',
    expiringSoon: 'Expiring soon',
    pending: 'Pending',
  },
  plans: {
    base: 'Base plan',
    location: 'Location extension',
    ai: 'AI assistant',
    email: 'Managed email',
    sms: 'SMS credit',
  },
  lines: {
    base: 'Base plan',
    location: 'Location extension × {{count}}',
    ai: 'AI assistant',
    email_one: 'Managed email, {{count, number}} email',
    email_other: 'Managed email, {{count, number}} emails',
    sms: 'SMS credit',
  },
  hints: {
    base: 'Everything in Daybook for one location, with any number of employees.',
    location: 'Each further location costs {{price}} a month.',
    ai: 'Drafts services, events and texts, for {{price}} a month.',
    email:
      'Sends your emails without a mail account of your own: {{emails}} a month, from {{price}}.',
    sms: 'For prepaid SMS. Top up from €10.',
  },
  sources: { trial: 'Trial', grant: 'Granted' },
  months_one: '{{count}} month',
  months_other: '{{count}} months',
  daysLeft_one: '{{count}} day left',
  daysLeft_other: '{{count}} days left',
  perMonth: '{{price}} a month',
  ends: 'Ends on {{date}}',
  ended: 'Ended on {{date}}',
  notHeld: 'Not subscribed',
  locationsUsed: '{{used}} of {{allowed}} in use',
  emailsLeft_one: '{{count, number}} email left',
  emailsLeft_other: '{{count, number}} emails left',
  future: 'Future subscription',
  locations_one: '{{count}} location',
  locations_other: '{{count}} locations',
  addLocation: 'Set up a location',
  actions: {
    subscribe: 'Subscribe',
    future: 'Add a future period',
    extend: 'Extend',
    modify: 'Modify',
    email: 'Buy emails',
    sms: 'Top up',
  },
  askOperator: 'To extend or change the subscription, ask whoever runs this installation.',
  askAdmin: 'Only someone who may change the company can buy or extend.',
  order: {
    titles: {
      subscribe: 'Subscribe',
      extend: 'Extend the subscription',
      modify: 'Detailed modification',
      email: 'Managed email',
      sms: 'Top up SMS credit',
    },
    later: 'It begins on {{date}}, when the present period ends. You lose no day.',
    modifyHint:
      'Additions begin today, and you pay only for the days that are left. To have less later on, add a smaller future period.',
    duration: 'Duration',
    locations: 'Number of locations',
    fewer: 'With fewer than you have now, no more than this many can be active from today on.',
    withoutEmail:
      'Email is not included. To send confirmations and reminders, also buy Managed email, or connect a mail account of your own.',
    locationName: 'Location name',
    addLocation: 'Add a location',
    removeLocation: 'Remove this location',
    amount: 'Amount',
    total: 'Total',
    terms:
      'Prices include any VAT. You pay once, by card on Stripe’s page, and nothing renews by itself.',
    pay: 'Continue to payment',
    missing: 'Billing data is required before payment.',
    toBilling: 'Go to billing settings',
  },
  payment: {
    checking: 'Checking the payment…',
    paid: 'Thank you. The payment has arrived, and its invoice is ready.',
    cancelled: 'The payment process was interrupted',
    pending: 'Waiting for payment: {{description}} ({{amount}})',
    failed: 'Payment error',
    cancel: 'Cancel the purchase',
  },
  history: 'History',
  invoices: {
    title: 'Subscription invoices',
    number: 'Number',
    description: 'Description',
    date: 'Date',
    amount: 'Amount',
    status: 'Status',
    statuses: {
      generated: 'Awaiting payment',
      paid: 'Paid',
      sent: 'Paid and sent',
      cancelled: 'Cancelled',
    },
    download: 'Download PDF',
    unnumbered: 'An invoice gets its number and its PDF once it is paid.',
    emptyTitle: 'No invoices yet',
    emptyText: 'Each purchase of a plan or of SMS credit gets an invoice here.',
    loadFailed: 'Failed to load invoices',
  },
  banner: {
    ending_one: 'The subscription ends tomorrow.',
    ending_other: 'The subscription ends in {{count}} days.',
    ended:
      'The subscription has expired. You can read and export everything, but change nothing, and online booking is closed.',
    open: 'Open the subscription',
  },
  notices: {
    fewEmails_one: 'Only {{count}} managed email is left',
    fewEmails_other: 'Only {{count}} managed emails are left',
    noEmails: 'The managed emails have run out',
    ending: {
      base: 'The subscription ends on {{date}}',
      ai: 'The AI assistant ends on {{date}}',
      email: 'Managed email ends on {{date}}',
    },
    ended: {
      base: 'The subscription ended on {{date}}',
      ai: 'The AI assistant ended on {{date}}',
      email: 'Managed email ended on {{date}}',
    },
  },
  mail: {
    open: 'Open the subscription',
    without: {
      base: 'Without a subscription you can read and export everything, but change nothing, and customers cannot book online. No data is lost.',
      ai: 'Without it, everything can still be written by hand.',
      email:
        'Without it, confirmations, reminders and invoices go out only through a mail account of your own.',
    },
    invoiceSubject: 'Invoice {{number}} from {{name}}',
    invoiceText:
      'Thank you. {{name}} has paid {{amount}} for: {{description}}. The invoice is attached.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    subscription: typeof messages;
  }
}
