export const messages = {
  title: 'Classes and courses',
  none: 'Nothing is planned at the moment.',
  signIn: 'Sign in to see all that is open to you',
  next: 'Next: {{when}}',
  dates_one: '{{count}} date',
  dates_other: '{{count}} dates',
  seatsLeft_one: '{{count}} place left',
  seatsLeft_other: '{{count}} places left',
  free: 'Free',
  access: {
    waitingList: 'Full, with a waiting list',
    full: 'Full',
    closed: 'Contact us to join',
  },
  join: 'Book my place',
  wait: 'Join the waiting list',
  willWait: 'It is full. When a place frees, the first in line gets it and we write to them.',
  seat: {
    on: 'You have a place',
    waiting: 'You are on the waiting list',
    off: 'You have no place here now',
    skip: 'Skip {{date}} only',
    skipQuestion: 'Cancel this one date? You keep the others, and the price stays the same.',
    leave: 'Give up my place',
    leaveQuestion: 'Give up your place? It goes to the next person.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    classes: typeof messages;
  }
}
