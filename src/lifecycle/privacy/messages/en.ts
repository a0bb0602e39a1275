export const messages = {
  title: 'A customer’s data',
  text: 'Hand a customer all that you hold on them, or erase it. Deleted customers are found here too.',
  noMatch: 'No customer matches.',
  deleted: 'Deleted',
  download: 'Download data',
  erase: 'Erase',
  question: 'Erase {{name}} for good?',
  consequence:
    'Their details, notes, photos, messages and change history are erased, and cannot be restored. Visits and sales stay without a name. Issued invoices keep the buyer’s name and address.',
  erased: 'The customer has been erased',
  nobody: 'Erased customer',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    privacy: typeof messages;
  }
}
