export const messages = {
  title: 'Services',
  add: 'Add service',
  new: 'New service',
  saved: 'Service saved',
  deleted: 'Service deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence: 'It can no longer be booked. Past appointments keep its name and price.',
  emptyTitle: 'No services yet',
  emptyText: 'A service is what customers book: a haircut, a treatment, a lesson.',
  notOnline: 'Not online',
  nobody: 'Nobody yet',
  fields: {
    duration: 'Duration',
    price: 'Price',
    priceHint: 'Including VAT',
    vatRate: 'VAT rate',
    locations: 'Locations',
    employees: 'Employees',
    bufferBefore: 'Buffer before',
    bufferAfter: 'Buffer after',
    hasProcessing: 'Has processing time',
    processingHint: 'A gap, such as colour developing, in which the employee can see someone else.',
    processingStart: 'Starts after',
    processingMinutes: 'Lasts',
    bookable: 'Bookable online',
    bookableHint: 'Switched off, customers see it and must call.',
    activeHint: 'Switched off, it takes no new bookings at all.',
  },
  sections: {
    timing: 'Extra time',
    timingHint: 'Buffers hold the employee, and customers do not see them.',
    availability: 'Availability',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    services: typeof messages;
  }
}
