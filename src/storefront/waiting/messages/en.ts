export const messages = {
  title: 'You are on the waiting list',
  hint: 'When a time that suits you becomes free, we write to you and hold it for a short while.',
  until: 'Until',
  leave: 'Leave the waiting list',
  leaveQuestion: 'Leave the list? You lose your place in line.',
  gone: 'You are no longer on the waiting list',
  goneHint:
    'If you took a time and paid any deposit, its confirmation is in your inbox. Otherwise you can join again.',
  chooseFirst: 'Choose a service first, and then join its waiting list.',
  join: {
    title: 'Join the waiting list',
    hint: 'Tell us when you could come. Choose nothing if any time will do.',
    days: 'Days',
    times: 'Time of day',
    morning: 'Before noon',
    afternoon: 'Noon to 5 pm',
    evening: 'After 5 pm',
    howLong: 'For the next',
    weeks_one: '{{count}} week',
    weeks_other: '{{count}} weeks',
    submit: 'Put me on the list',
  },
  offer: {
    unpaid: 'Taking this time ends your place on the list, even if you then do not pay.',
    title: 'A time is free for you',
    held: 'We are holding it until {{when}}.',
    accept: 'Book this time',
    decline: 'No thanks, keep waiting',
    missed: 'The last offer has ended.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    waiting: typeof messages;
  }
}
