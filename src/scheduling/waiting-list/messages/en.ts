export const messages = {
  title: 'Waiting list',
  description: 'Those who fit a free time come first.',
  button: 'Waiting list: {{fitting}} can be booked',
  add: 'Add to the waiting list',
  addShort: 'Add customer',
  edit: 'Edit: {{name}}',
  created: 'Added to the waiting list',
  updated: 'Waiting list saved',
  deleted: 'Taken off the waiting list',
  deleteQuestion: 'Take {{name}} off the waiting list?',
  deleteConsequence: 'Their place in the list is lost.',
  emptyTitle: 'Nobody is waiting',
  emptyText: 'Add a customer who found no suitable time. When one frees, it shows here.',
  offered: 'Offered {{when}}, held until {{until}}',
  anyone: 'Anyone',
  since: 'added {{date}}',
  book: 'Book {{time}}',
  booked: '{{name}} is booked for {{when}}',
  when: 'Times that suit',
  whenHint: 'With no day ticked, any time will do.',
  chooseCustomer: 'Choose a customer.',
  chooseService: 'Choose a service.',
  fields: {
    service: 'Service',
    employee: 'Employee',
  },
  states: {
    waiting: 'No free time yet',
    expired: 'The last day has passed',
    notOffered: 'No longer offered here',
  },
  addAnyway: 'Add anyway',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'waiting-list': typeof messages;
  }
}
