export const messages = {
  title: 'SMS system',
  description: 'How text messages reach your customers.',
  saved: 'SMS settings saved',
  sending: 'Sending',
  method: 'Method',
  methods: {
    none: 'No SMS',
    device: 'Your Android phone',
    twilio: 'Your Twilio account',
    prepaid: 'Prepaid',
  },
  methodHints: {
    none: 'Customers get email only.',
    device: 'A free app sends from your own number, on your mobile plan.',
    twilio: 'Twilio sends, and bills you directly.',
    prepaid: 'Nothing to set up. Each message is taken from your balance.',
  },
  noPrepaid: 'Whoever runs this installation has not set it up.',
  accountSid: 'Account SID',
  authToken: 'Auth token',
  authTokenKept: 'Leave it blank to keep the stored one.',
  senderPhone: 'Twilio phone number',
  senderName: 'Sender name',
  showsSenderName: 'Send from the name',
  showsSenderNameHint: 'Customers cannot reply, and some countries do not allow it.',
  status: 'Status',
  statuses: {
    active: 'Active',
    testing: 'Testing: only test messages are sent',
    inactive: 'Inactive: nothing is sent',
  },
  statistics: {
    title: 'Statistics',
    totalSent: 'All messages',
    successful: 'Successful',
    failed: 'Failed',
    pending: 'Pending',
    totalDevices: 'All phones',
    registeredDevices: 'Registered',
    activeDevices: 'Active',
    onlineDevices: 'Online',
  },
  devices: {
    title: 'Phones',
    none: 'No phone is paired',
    noneHint: 'Messages wait for a phone, for as long as they are of use.',
    inactiveName: 'Inactive device',
    states: {
      online: 'Online',
      offline: 'Offline',
      pairing: 'Waiting to be paired',
      inactive: 'Inactive',
    },
    times: 'Paired {{paired}} · last seen {{seen}}',
    deactivate: 'Deactivate',
    deactivateQuestion: 'Deactivate {{name}}?',
    deactivateText: 'It is signed out and gets no more messages. Reactivating takes a new code.',
    reactivate: 'Reactivate',
    newCode: 'New code',
    usesPush:
      'This phone looks for messages only about every 15 minutes. In the app, set Notification channel to SSE Only, and restart it.',
    loadFailed: 'Failed to load devices',
    deactivateFailed: 'Failed to deactivate device',
    connected: 'last connected {{time}}',
    filter: {
      all: 'All',
      active: 'Active',
      inactive: 'Inactive',
    },
    deleteQuestion: 'Delete {{name}}?',
    deleteText: 'To use this phone again, you will have to pair it anew.',
  },
  pairing: {
    title: 'Pair a phone',
    nameExample: 'Front desk phone',
    show: 'Show the code',
    code: 'QR code for pairing',
    scan: 'Scan this with the phone’s camera to copy the two values there. It works once, until {{time}}.',
    install: 'Install SMS Gateway for Android, from sms-gate.app.',
    enter:
      'Under Settings, Cloud Server, enter the two values below, and set Notification channel to SSE Only.',
    start: 'On Home, switch on Cloud server, tap Offline and choose Sign Up.',
    needsHttps:
      'The app needs an https address, and this installation has none. Ask whoever runs it.',
    done: 'The phone is paired.',
    copy: 'Copy',
    copied: 'Copied',
  },
  prepaid: {
    title: 'Balance',
    buy: 'Top up',
    buyHint: 'You can top up by card, from €10. A message that fails is refunded.',
    topUp:
      'To top up, ask whoever runs this installation. The minimum is €10. A message that fails is refunded.',
    prices: 'Prices',
    pricesHint: 'For one segment, including a markup of {{markup}}%.',
    ledger: 'Movements',
    kinds: {
      credit: 'Top-up',
      charge: 'SMS',
      refund: 'Refund',
    },
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    sms: typeof messages;
  }
}
