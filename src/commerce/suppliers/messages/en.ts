export const messages = {
  add: 'Add supplier',
  new: 'New supplier',
  saved: 'Supplier saved',
  deleted: 'Supplier deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence:
    'This is permanent. Past orders and movements keep the name, and automatic reordering from this supplier stops.',
  emptyTitle: 'No suppliers yet',
  emptyText: 'Add those you buy from, to send them orders and receive their deliveries.',
  none: 'Add a supplier first, on the Suppliers tab',
  supplier: 'Supplier',
  stars: '{{rating}} of 5',
  fields: {
    contactPerson: 'Contact person',
    address: 'Address',
    city: 'City',
    country: 'Country',
    zip: 'Postal code',
    taxNumber: 'Tax number',
    bankAccount: 'Bank account',
    paymentTerms: 'Payment terms',
    currency: 'Currency',
    rating: 'Rating',
    activeHint: 'Switched off, no new orders go to this supplier.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    suppliers: typeof messages;
  }
}
