export const messages = {
  signIn: {
    title: 'Sign in',
    hint: 'See your visits, invoices and gift cards. We mail you a code, so there is no password.',
    send: 'Send me a code',
    codeTitle: 'Check your inbox',
    sent: 'We sent a code to {{email}}. It works for 10 minutes.',
    outbox: 'No mail server is set up here, so the message is in the installation’s outbox folder.',
    code: 'Code',
    again: 'Send a new code',
    choose: 'Who are you?',
    chooseHint: 'Several people use this address.',
    introduce: 'Welcome! What is your name?',
    register: 'Create my account',
  },
  signOut: 'Sign out',
  book: 'Book a visit',
  again: 'Book again: {{name}}',
  upcoming: 'Coming up',
  past: 'Past and cancelled',
  classes: 'Classes and courses',
  waiting: 'Waiting list',
  offered: 'A time is being held for you',
  seatStatuses: {
    registered: 'Booked',
    confirmed: 'Confirmed',
    waitingList: 'On the waiting list',
    cancelled: 'Cancelled',
    'no-show': 'Missed',
  },
  showAll: 'Show all {{number}}',
  giftCards: 'Gift cards',
  validUntil: 'Valid until {{date}}',
  unusable: 'Cannot be used now',
  invoices: 'Invoices',
  download: 'Download {{number}} as a PDF',
  consent: {
    title: 'News and offers',
    emailConsent: 'Send me news and offers by email',
    smsConsent: 'Send me news and offers by SMS',
    hint: 'Messages about your bookings come either way.',
    saved: 'Saved.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    account: typeof messages;
  }
}
