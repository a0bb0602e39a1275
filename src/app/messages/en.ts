export const messages = {
  menu: {
    label: 'Main menu',
    quick: 'Quick menu',
    more: 'More',
    toggle: 'Show or hide the menu',
  },
  screens: {
    till: 'Till',
    finance: 'Finance',
    orders: 'Orders',
    vouchers: 'Gift cards and coupons',
    home: 'Home',
    calendar: 'Calendar',
    waitingList: 'Waiting list',
    customers: 'Customers',
    employees: 'Employees',
    permissions: 'Permissions',
    services: 'Services',
    events: 'Events',
    bookingPeriods: 'Booking periods',
    products: 'Products',
    stock: 'Stock',
    resources: 'Resources',
    tasks: 'Tasks',
    invoices: 'Invoices',
    invoiceSettings: 'Invoice settings',
    locations: 'Locations',
    company: 'Company',
    messages: 'Sent messages',
    templates: 'Templates',
    notificationSettings: 'Notifications',
    paymentSystems: 'Payment systems',
    smsSystem: 'SMS system',
    companySettings: 'Settings',
    billingLegal: 'Billing and legal',
  },
  groups: {
    people: 'People',
    services: 'Services and events',
    operations: 'Business operations',
    sales: 'Sales and finance',
    communication: 'Communication',
    crm: 'CRM',
    company: 'Company',
  },
  account: {
    label: 'Account',
    profile: 'Profile',
    dark: 'Dark theme',
    light: 'Light theme',
    logout: 'Sign out',
  },
  skip: 'Skip to content',
  offline: {
    banner: 'You are offline. These are the days last loaded, and nothing can be changed.',
    title: 'Offline calendar',
    text: 'The days that you open are kept on this device, so that you can read them without a connection. Signing out removes them.',
    buffer: 'Keep days within',
    months_one: '{{count}} month of today',
    months_other: '{{count}} months of today',
  },
  notFound: {
    title: 'Page not found',
    text: 'There is nothing at this address.',
    home: 'Go to Home',
  },
  crash: {
    title: 'This screen could not be shown',
    text: 'The connection may have dropped, or Daybook was just updated.',
    reload: 'Reload',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    app: typeof messages;
  }
}
