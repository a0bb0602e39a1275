export const messages = {
  title: 'Book at {{company}}',
  notFound: 'This booking page does not exist',
  notFoundText: 'Check the link, or ask the business for a new one.',
  progress: 'Step {{step}} of {{steps}}',
  nav: {
    book: 'Book',
  },
  location: {
    title: 'Choose a location',
  },
  service: {
    title: 'Choose a service',
    none: 'Nothing can be booked online here yet.',
    callUs: 'Contact us to book',
    from: 'from {{value}}',
    other: 'Other services',
  },
  access: {
    staffOnly: 'We take no online bookings at the moment. Please contact us.',
    registeredOnly: 'Only registered customers can book online here. Please contact us.',
  },
  about: {
    title: 'About us',
    languages: 'We speak: {{list}}',
    currencies: 'We accept: {{list}}',
  },
  person: {
    title: 'Choose a person',
    anyone: 'Anyone',
    anyoneHint: 'The most times to choose from',
  },
  time: {
    title: 'Choose a time',
    earlier: 'Earlier days',
    later: 'Later days',
    noneThisDay: 'No free time on these days.',
    noneAtAll: 'There is no free time at the moment. Try someone else, or contact us.',
    morning: 'Morning',
    afternoon: 'Afternoon',
    evening: 'Evening',
    zone: 'Times are local to {{city}}.',
    gone: 'That time is no longer available. Please choose another: your details are kept.',
  },
  details: {
    title: 'Your details',
    name: 'Name',
    email: 'Email',
    emailHint: 'We send the confirmation here.',
    phone: 'Phone',
    optional: '{{label}} (optional)',
    notes: 'Anything we should know',
    submit: 'Confirm booking',
  },
  summary: {
    when: 'When',
    what: 'What',
    where: 'Where',
    price: 'Price',
  },
  visit: {
    active: 'You are booked',
    completed: 'Thank you for your visit',
    cancelled: 'This booking is cancelled',
    'no-show': 'This visit was missed',
    sent: 'A confirmation with a link to this page is on its way to your inbox.',
    cancel: 'Cancel booking',
    cancelQuestion: 'Cancel this booking? The time will be offered to others.',
    cancelConfirm: 'Yes, cancel it',
    keep: 'Keep it',
    tooLate: 'To change this booking now, please contact us.',
    again: 'Book another time',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    booking: typeof messages;
  }
}
