export const messages = {
  title: 'Home',
  working: {
    title: 'Working today',
    empty: 'Nobody works here today.',
  },
  today: {
    title: 'Today’s schedule',
    empty: 'Nothing is booked for today.',
    open: 'Open calendar',
  },
  link: {
    title: 'Your booking page',
    text: 'Share this link, and customers book your free times themselves.',
    copy: 'Copy link',
    copied: 'Copied',
  },
  start: {
    title: 'Before the first booking',
    text: 'Add the people who work with you, then a service that they offer.',
    employee: 'Add employee',
    service: 'Add service',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    home: typeof messages;
  }
}
