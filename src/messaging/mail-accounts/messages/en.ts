export const messages = {
  title: 'Email system',
  description: 'The company’s mailboxes, and the way its automatic mail is sent.',
  accounts: 'Accounts',
  add: 'Add account',
  emptyTitle: 'No email account yet',
  emptyText: 'Connect a mailbox to read and answer its mail here, and to send in your own name.',
  saved: 'Account saved',
  deleted: 'Account removed',
  deleteQuestion: 'Remove {{name}}?',
  deleteText:
    'Its mail disappears from Daybook and stays on its mail server. Changes that have not been synced are lost.',
  edit: 'Settings',
  test: 'Test connection',
  testOne: 'Test {{protocol}}',
  works: 'The {{protocol}} server accepted the sign-in.',
  bothWork: 'IMAP and SMTP both work',
  submit: 'Test and save',
  statuses: {
    connected: 'Connected',
    disconnected: 'Disconnected',
    syncing: 'Syncing',
    error: 'Error',
    testing: 'Testing',
  },
  syncedAt: 'Last synced {{time}}',
  provider: 'Provider',
  otherProvider: 'Another provider',
  signIn: {
    appPassword:
      '{{provider}} does not accept your usual password here. Turn on two-step verification in your account there, make an app password, and enter that below.',
    oauthOnly:
      '{{provider}} cannot be connected: it accepts only its own sign-in page (OAuth), and no password. You can forward its mail to another mailbox and connect that one.',
    password: 'Check that access by IMAP is switched on in the settings of {{provider}}.',
  },
  sections: {
    imap: 'Incoming mail (IMAP)',
    smtp: 'Outgoing mail (SMTP)',
    smtpSignIn: 'Separate sign-in for SMTP',
    writing: 'Writing and syncing',
  },
  fields: {
    name: 'Account name',
    email: 'Email address',
    displayName: 'Sender’s name',
    displayNameHint: 'If it is empty, the company’s name.',
    signature: 'Signature',
    host: '{{protocol}} server',
    port: '{{protocol}} port',
    security: '{{protocol}} security',
    username: 'Username',
    password: 'Password',
    passwordKept: 'Leave it empty to keep the saved one.',
    smtpUsername: 'SMTP username',
    smtpPassword: 'SMTP password',
    syncIntervalMinutes: 'Minutes between checks for new mail',
    active: 'Connected',
    activeHint: 'A disconnected account keeps its mail here, but neither syncs nor sends.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'None' },
  unencrypted: 'Without encryption, the password and the mail can be read on the way.',
  sending: {
    title: 'Notifications, invoices and campaigns',
    label: 'Send them through',
    managed: 'The managed service',
    managedHint:
      'From {{address}}, under the company’s name. Answers go to the company’s email address.',
    managedOff:
      'The operator has set no mail server, so this mail is only written to the installation’s outbox folder.',
    ownHint: 'From {{address}}, within your provider’s limits.',
    saved: 'Saved',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'mail-accounts': typeof messages;
  }
}
