export const messages = {
  title: 'Analytics',
  compared: '{{period}}, beside {{previous}}',
  location: 'Location',
  allLocations: 'All locations',
  currency: 'Currency',
  current: 'This period',
  previous: 'Period before',
  before: 'before: {{value}}',
  points: '{{change}} pp',
  share: '{{part}} of {{whole}}',
  nobody: 'Nobody in particular',
  showAll: 'Show all {{number}}',
  lapseAfter: 'Lapsed after',
  lapseDays_one: 'Lapsed after {{count}} day',
  lapseDays_other: 'Lapsed after {{count}} days',
  sections: {
    revenue: 'Revenue',
    visits: 'Appointments',
    customers: 'Customers',
    occupancy: 'Occupancy',
  },
  tables: {
    time: 'Revenue over time',
    services: 'By service',
    products: 'By product',
    employees: 'By employee',
    heatMap: 'By weekday and hour',
    staffTime: 'Occupancy by employee',
  },
  figures: {
    revenue: 'Revenue',
    averageSale: 'Average sale',
    tips: 'Tips',
    commission: 'Commission',
    visits: 'Visits',
    cancelled: 'Cancellations',
    noShows: 'No-shows',
    online: 'Booked online',
    newCustomers: 'New customers',
    returningCustomers: 'Returning customers',
    rebooked: 'Rebooking rate',
    lapsed: 'Lapsed customers',
    occupancy: 'Occupancy',
  },
  definitions: {
    revenue:
      'What was sold, with VAT and after discounts, less stornos and refunds on the day they were made. Tips and deposits are left out. It equals the finance report.',
    averageSale:
      'The average of the sales and recorded incomes of the period, as they were rung up. Those that have been reversed or wholly refunded are left out.',
    tips: 'Tips taken at the till, less those reversed. They are not revenue.',
    commission: 'What employees earned on their sales, at the rate that each had then.',
    visits: 'Appointments that have begun, and were neither cancelled nor missed.',
    cancelled:
      'Cancelled appointments, out of all that were booked for the period. A time that was held for a deposit and never paid is no booking.',
    noShows: 'Missed appointments, out of visits and missed appointments together.',
    online:
      'Appointments that customers booked themselves, out of all that were booked for the period.',
    newCustomers:
      'Customers whose first visit was in the period. With a location chosen, only visits there count.',
    returningCustomers: 'Customers who visited in the period, and also before it.',
    rebooked:
      'Visits by customers who had a later appointment booked within 24 hours of leaving, out of all visits by customers.',
    lapsed_one:
      'Customers who reached {{count}} day since their last visit during the period, and have neither come back nor booked.',
    lapsed_other:
      'Customers who reached {{count}} days since their last visit during the period, and have neither come back nor booked.',
    occupancy:
      'Working time held by appointments, their buffers and classes, out of working time less breaks, meetings and leave.',
  },
  columns: {
    figure: 'Figure',
    definition: 'Definition',
    from: 'From',
    to: 'Until',
    name: 'Name',
    quantity: 'Sold',
    date: 'Date',
    detail: 'Details',
    amount: 'Amount',
    booked: 'Booked',
    available: 'Available',
    bookedMinutes: 'Minutes booked',
    availableMinutes: 'Minutes available',
    weekday: 'Weekday',
    hour: 'Hour',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    analytics: typeof messages;
  }
}
