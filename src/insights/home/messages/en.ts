export const messages = {
  title: 'Home',
  working: { title: 'Working today', empty: 'Nobody works here today.' },
  today: {
    title: 'Today’s schedule',
    empty: 'Nothing is booked for today.',
    open: 'Open calendar',
    finished_one: 'Show {{count}} finished',
    finished_other: 'Show {{count}} finished',
    hideFinished: 'Hide the finished',
    now: 'Now',
    paid: 'Paid',
    owed: 'Owed',
    firstVisit: 'New',
    done: 'Complete',
    classes: 'Events',
    joined: '{{seats}} joined',
  },
  attention: {
    title: 'Needs attention',
    nothing: 'Nothing needs your attention.',
    unpaidVisits_one: '{{count}} visit is not paid',
    unpaidVisits_other: '{{count}} visits are not paid',
    stockAlerts_one: '{{count}} stock alert',
    stockAlerts_other: '{{count}} stock alerts',
    failedMessages_one: '{{count}} message failed this week',
    failedMessages_other: '{{count}} messages failed this week',
    overdueActivities_one: '{{count}} of your activities is overdue',
    overdueActivities_other: '{{count}} of your activities are overdue',
    unpaid: 'Unpaid visits',
    unpaidHint: 'Visits of the last 30 days that have ended and have not been rung up.',
  },
  cash: { title: 'Cash at other locations' },
  link: {
    title: 'Your booking page',
    text: 'Share this link, and customers book your free times themselves.',
    copy: 'Copy link',
    copied: 'Copied',
  },
  start: {
    title: 'Your first online booking',
    hide: 'Hide',
    done: 'Done',
    open: 'Not done yet',
    team: {
      title: 'Add the people who work with you',
      text: 'Skip this if you work alone.',
      action: 'Add employee',
    },
    service: {
      title: 'Offer a service online',
      text: 'Give it a price, a length and someone who does it.',
      action: 'Add service',
    },
    look: {
      title: 'Make the booking page yours',
      text: 'Add your logo, your colour or a few words.',
      action: 'Set up the page',
    },
    booking: {
      title: 'Take a booking',
      text: 'Try the page yourself, then share its link.',
      action: 'Open the page',
    },
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    home: typeof messages;
  }
}
