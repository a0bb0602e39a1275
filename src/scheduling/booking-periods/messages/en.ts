export const messages = {
  title: 'Booking periods',
  add: 'Add period',
  new: 'New booking period',
  created: 'Booking period added',
  updated: 'Booking period saved',
  deleted: 'Booking period deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence: 'Its time can be booked by the ordinary rules again.',
  emptyTitle: 'No booking periods yet',
  emptyText: 'Keep part of the week for certain services or customers, or for the desk alone.',
  everyone: 'Everyone',
  restrictions: 'Restrictions',
  unrestricted: 'No restrictions',
  notOnline: 'Not bookable online',
  sections: {
    when: 'When',
    keptFor: 'Kept for',
    online: 'Online booking',
  },
  fields: {
    locations: 'Locations',
    employees: 'Employees',
    services: 'Services',
    customers: 'Customers',
    onlyDedicatedServices: 'Only chosen services',
    onlyDedicatedUsers: 'Only chosen customers',
    bookable: 'Bookable online',
    hidden: 'Hidden',
    showComments: 'Public reviews',
    onlyRegisteredCustomers: 'Only registered customers',
    adminAccessOnly: 'Staff only',
  },
  hints: {
    active: 'While off, it restricts nothing.',
    when: 'With no day ticked, it covers whole days.',
    keptFor: 'These bind staff too. Existing appointments stay.',
    noneChosen: 'With none chosen, nothing can be booked in this period.',
    bookable: 'While off, customers cannot book these times.',
    showComments: 'Off, reviews of visits in this period are never shown on the booking page.',
    hidden: 'Its times are not listed, yet a direct booking is accepted.',
    onlyRegisteredCustomers: 'Guests cannot book these times.',
    adminAccessOnly: 'These times are booked at the desk alone.',
  },
  recurring: {
    fromDate: 'First day',
    toDate: 'Last day',
    noLimit: 'No limit',
    allDay: 'All day',
    leftOut: 'Not on this day',
    anyTime: 'Any time',
    from: 'from {{date}}',
    until: 'until {{date}}',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'booking-periods': typeof messages;
  }
}
