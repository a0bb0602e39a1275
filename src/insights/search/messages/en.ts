export const messages = {
  title: 'Search',
  placeholder: 'Customers, appointments, invoices, screens…',
  nothing: 'Nothing matches',
  draft: 'Draft',
  kinds: {
    screen: 'Screens',
    customer: 'Customers',
    appointment: 'Appointments',
    invoice: 'Invoices',
    product: 'Products',
    lead: 'Leads',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    search: typeof messages;
  }
}
