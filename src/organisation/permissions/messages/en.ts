export const messages = {
  title: 'Permissions',
  description: 'Each employee has the rights of one category. Changes apply at once.',
  add: 'Add category',
  new: 'New category',
  saved: 'Category saved',
  deleted: 'Category deleted',
  everything: 'Every right',
  adminFixed: 'Admin always has every right, and cannot be changed.',
  beyondYou: 'This category has rights that you do not, so you cannot change it.',
  activeHint: 'Switched off, it gives its employees no rights.',
  ownCalendarOnly: 'Own calendar only',
  ownCalendarHint: 'They see their own appointments and nobody else’s.',
  areasTitle: 'Notification areas',
  areasHint:
    'Nobody is told of their own changes, or of colleagues’ bookings that they may not see.',
  areas: {
    ownAppointments: 'Their own appointments',
    allAppointments: 'Everyone’s appointments',
    ownEvents: 'Events that they lead',
    allEvents: 'All events',
    failedMessages: 'Messages that did not reach a customer',
  },
  rightsTitle: 'Rights',
  rightsHint: 'Full access adds creating and deleting.',
  levels: {
    none: 'No access',
    view: 'View only',
    edit: 'View and edit',
    full: 'Full access',
    custom: 'Custom',
  },
  menus: {
    home: 'Home',
    calendar: 'Calendar',
    customers: 'Customers',
    employees: 'Employees',
    services: 'Services',
    events: 'Events',
    sessions: 'Booking periods',
    products: 'Products',
    resources: 'Resources',
    finance: 'Finance',
    invoices: 'Invoices',
    orders: 'Orders',
    vouchers: 'Gift cards and coupons',
    stock: 'Stock',
    templates: 'Message templates',
    locations: 'Locations',
    company: 'Company',
  },
  rights: {
    home: {
      schedule: 'See today’s schedule',
      employees: 'See who works today',
      cash: 'See the daily cash',
      openCash: 'Open and close the register, and move cash in and out',
      allRegisters: 'Work with the registers of every location, and not only their own',
    },
    calendar: {
      overbook: 'Overbook, and book outside hours',
      pastVisits: 'Record past visits',
      create: 'Create appointments',
      edit: 'Manage appointments: change, move and cancel',
    },
    customers: {
      messages: 'See the messages that were sent',
      resendMessages: 'Send a message again',
      contactDetails: 'See customers’ contact details',
    },
    stock: { export: 'Export stock levels and movements' },
    employees: {
      password: 'Generate passwords and send invitations',
      permissions: 'Change permissions',
      calendar: 'Choose who is shown in the calendar',
      notifications: 'Choose who is notified, and how',
      locationAndColor: 'Change base location and colour',
      workingHours: 'Change working hours and days off',
      references: 'Edit references',
      description: 'Edit descriptions',
      commission: 'See and change commission rates',
    },
    invoices: {
      late: 'Invoice after the day of the transaction',
      settings: 'Change numbering, providers and other invoice settings',
    },
    finance: {
      sell: 'Take payments at the till',
      discount: 'Give discounts and lower prices',
      storno: 'Storno and refund',
      revenue: 'See revenue, reports and commissions',
      export: 'Export',
    },
  },
  deletion: {
    question: 'Delete {{name}}?',
    members: 'These employees move to another category: {{names}}.',
    nobody: 'Nobody is in this category.',
    moveTo: 'Move them to',
    adminWarning:
      'As Admins they will have every right in the company. Choose another category unless you mean that.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    permissions: typeof messages;
  }
}
