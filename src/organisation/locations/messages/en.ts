export const messages = {
  title: 'Locations',
  add: 'Add location',
  new: 'New location',
  saved: 'Location saved',
  deleted: 'Location deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence:
    'It disappears from the calendar and the booking page. Past appointments keep its name.',
  emptyTitle: 'No locations yet',
  emptyText: 'A location is a place where you see customers, with its own hours.',
  current: 'Current location',
  closed: 'Closed',
  fields: {
    name: 'Location name',
    country: 'Country',
    city: 'City',
    address: 'Address',
    zip: 'Postal code',
    timeZone: 'Time zone',
    activeHint: 'Switched off, it takes no new bookings.',
    slotMinutes: 'Start times every',
    bookingWindowDays: 'Bookable ahead',
    minNoticeMinutes: 'Minimum notice',
    cancellationDeadlineMinutes: 'Cancellation deadline',
    cancellationHint: 'Before the start',
    reason: 'Reason (optional)',
  },
  sections: {
    openingHours: 'Opening hours',
    specialHours: 'Special hours',
    specialHint: 'They replace the weekly hours on their date.',
    closingDays: 'Closing days',
    online: 'Online booking',
    onlineHint: 'These limits bind customers, and not your staff.',
  },
  addSpecialHours: 'Add special hours',
  addClosingDay: 'Add closing day',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    locations: typeof messages;
  }
}
