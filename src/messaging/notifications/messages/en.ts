export const messages = {
  title: 'Notification settings',
  description: 'Staff choose theirs elsewhere: in a permission category, or on the employee.',
  saved: 'Notification settings saved',
  customers: 'Messages to customers',
  smsOff: 'SMS is not active, so only email is sent.',
  noTemplates: 'There is no active template, so customers are sent nothing.',
  toTemplates: 'Open templates',
  toSms: 'Set up SMS',
  template: 'Template',
  none: 'No template',
  noTemplate: 'Without an active template for a channel, nothing is sent on it.',
  reminders: {
    title: 'Reminders',
    before: 'Remind this long before',
    none: 'No reminder',
    hint: 'For events, and for services with no schedule of their own.',
  },
  quiet: {
    title: 'Quiet hours',
    hint: 'A reminder waits for their end. If that is too late, it goes before they begin.',
    from: 'Quiet from',
    until: 'Quiet until',
  },
  service: {
    title: 'Notifications',
    company: 'As for the company',
    own: 'Its own',
    ownSchedule: 'Its own reminder schedule',
    template: 'Default template',
    templateHint: 'Used in place of the company’s template of the same type.',
  },
  actions: {
    manageLink: 'View or cancel your booking',
    review: 'Tell us how it went',
    offerLink: 'See the offer',
    orderLink: 'View your order',
    open: 'Open in Daybook',
  },
  free: 'Free',
  manyDates_one: '{{count}} date from {{first}} to {{last}}',
  manyDates_other: '{{count}} dates from {{first}} to {{last}}',
  testSubject: 'Test: {{subject}}',
  notices: {
    noEmailsMail: '“{{subject}}” was not sent to {{to}}: no managed emails are left',
    rejectedMail: '“{{subject}}” was not sent to {{to}}: the mail server refused it',
    unreachableMail: '“{{subject}}” was not sent to {{to}}: the mail server could not be reached',
    unknownMail: '“{{subject}}” may not have reached {{to}}: the mail server did not answer',
    created: 'New booking: {{what}}, {{when}}',
    updating: 'Booking changed: {{what}}, {{when}}',
    cancelled: 'Booking cancelled: {{what}}, {{when}}',
    completed: 'Visit completed: {{what}}, {{when}}',
    deleted: 'Booking deleted: {{what}}, {{when}}',
    failed: 'A message to {{name}} failed',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    notifications: typeof messages;
  }
}
