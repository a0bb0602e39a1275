export const messages = {
  title: 'Customers',
  add: 'Add customer',
  new: 'New customer',
  saved: 'Customer saved',
  deleted: 'Customer deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence: 'They disappear from lists and searches. Past appointments keep their name.',
  emptyTitle: 'No customers yet',
  emptyText: 'Add them here or while booking. Those who book online appear by themselves.',
  fields: {
    dateOfBirth: 'Date of birth',
    status: 'Status',
    createdAt: 'Added',
    blockedHint: 'A blocked customer cannot book online.',
  },
  status: {
    active: 'Active',
    inactive: 'Inactive',
    blocked: 'Blocked',
  },
  duplicate: {
    switch: 'Switch to {{name}}',
    saveAnyway: 'Save anyway',
  },
  picker: {
    label: 'Customer',
    placeholder: 'Search by name, phone or email',
    add: 'Add “{{name}}” as a new customer',
    guest: 'Book “{{name}}” as a guest',
    isGuest: 'Guest: no customer record is kept.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    customers: typeof messages;
  }
}
