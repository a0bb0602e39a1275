export const messages = {
  history: {
    all: 'Show the whole history',
    recent: 'Now showing 6 months back to 3 months ahead.',
    empty: 'No appointments in this period.',
  },
  calendar: {
    title: 'Calendar',
    today: 'Today',
    view: 'View',
    day: 'Day',
    week: 'Week',
    month: 'Month',
    pickDate: '{{period}}: choose a date',
    everyone: 'Everyone',
    more: '+{{number}} more',
    loadFailed: 'Failed to load calendar data',
    nobodyTitle: 'Nobody works here yet',
    nobodyText: 'Give an employee working hours at this location, and they get a column.',
    toEmployees: 'Go to employees',
    moved: 'Appointment moved',
    resized: 'Duration changed',
  },
  form: {
    new: 'New appointment',
    edit: 'Edit appointment',
    book: 'Book',
    booked: 'Appointment booked',
    saved: 'Appointment saved',
    service: 'Service',
    employee: 'Employee',
    duration: 'Duration',
    date: 'Date',
    time: 'Start',
    addService: 'Add another service',
    removeService: 'Remove this service',
    noServices: 'No service can be booked at this location yet.',
    toServices: 'Go to services',
  },
  details: {
    title: 'Appointment',
    edit: 'Edit',
    total: 'Total',
    online: 'Booked online',
    guest: 'Guest',
    hasNotes: 'Has notes',
    openCustomer: 'Open customer',
  },
  status: {
    active: 'Booked',
    completed: 'Completed',
    cancelled: 'Cancelled',
    'no-show': 'No-show',
  },
  cancel: {
    action: 'Cancel appointment',
    title: 'Cancel this appointment?',
    text: '{{name}}, {{time}}. The time becomes free for others.',
    reason: 'Reason (optional)',
    keep: 'Keep it',
    done: 'Appointment cancelled',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    appointments: typeof messages;
  }
}
