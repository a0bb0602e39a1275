export const messages = {
  title: 'Daily cash',
  till: 'Till',
  open: 'Open register',
  openAgain: 'Open again',
  close: 'Close register',
  add: 'Cash in',
  remove: 'Cash out',
  opened: 'Register opened',
  closed: 'Register closed',
  moved: 'Cash recorded',
  openNow: 'The register is open now. Try again.',
  report: 'Day report',
  paidBack: 'Paid back',
  history: 'History',
  latest: 'Latest cash movements',
  date: 'Day',
  state: 'Status',
  amount: 'Amount',
  reason: 'Reason',
  moveHint: 'For change or a trip to the bank. Record income and expenses under Finance.',
  countHint: 'Count all the cash in the drawer.',
  lastCounted: '{{amount}} was counted at the last closing.',
  notOpened: 'Open the register to take cash today.',
  overnight:
    'This register has been open since {{date}}. Count it and close it, then open today’s.',
  otherLocation: 'You work with the register of your own location only.',
  sellOnly: 'Take payment from an appointment, or start a new sale.',
  emptyTitle: 'No register has been opened here',
  emptyText: 'Each day’s opening, takings and count will be listed here.',
  status: {
    notOpened: 'Not opened',
    open: 'Open',
    overnight: 'Left open',
    closed: 'Closed',
  },
  figures: {
    opening: 'Opening balance',
    sales: 'Cash sales',
    expected: 'Expected in the drawer',
    counted: 'Counted',
    difference: 'Difference',
  },
  difference: {
    none: 'None',
    over: '{{amount}} over',
    short: '{{amount}} short',
  },
  entries: {
    opening: 'Opening',
    sale: 'Sale',
    manual_in: 'Cash in',
    manual_out: 'Cash out',
    closing: 'Difference at closing',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'cash-register': typeof messages;
  }
}
