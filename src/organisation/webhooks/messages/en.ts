export const messages = {
  title: 'Webhooks',
  text: 'Daybook calls your address whenever something changes, and keeps trying for three days.',
  none: 'There are no webhooks yet.',
  add: 'New webhook',
  open: 'Open',
  states: {
    on: 'On',
    failing: 'Failing',
    off: 'Off',
  },
  tabs: {
    log: 'Deliveries',
    settings: 'Settings',
  },
  fields: {
    name: 'Name',
    url: 'Address',
    recordTypes: 'Changes to',
    recordTypesHint: 'Leave it empty to hear of everything.',
    active: 'Switched on',
  },
  saved: 'Webhook saved',
  deleted: 'Webhook deleted',
  deleteQuestion: 'Delete “{{name}}”?',
  deleteText: 'Its log goes with it, and what is still waiting is not sent.',
  secret: 'Signing secret',
  shownOnce:
    'Copy the secret now: it is not shown again. Your program checks each delivery’s signature with it.',
  replace: 'Replace the secret',
  replaceQuestion: 'Replace the secret?',
  replaceText:
    'Deliveries are signed with the new one at once. Those that your program refuses meanwhile are tried again.',
  onlyFailed: 'Only failed',
  sendTest: 'Send a test',
  sendAgain: 'Send again',
  noDeliveries: 'Nothing here from the last 30 days.',
  statuses: {
    pending: 'Waiting',
    delivered: 'Delivered',
    failed: 'Failed',
  },
  attempts_one: '{{count}} attempt',
  attempts_other: '{{count}} attempts',
  nextAttempt: 'Next attempt {{time}}',
  problems: {
    status: 'The answer was HTTP {{status}}',
    timeout: 'No answer within 10 seconds',
    unreachable: 'The address could not be reached',
    certificate: 'Its certificate is not valid',
    privateAddress: 'The address is on a private network',
    switchedOff: 'The webhook was switched off',
    unreadable: 'The secret cannot be read since a restore. Replace it.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    webhooks: typeof messages;
  }
}
