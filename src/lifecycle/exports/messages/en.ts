export const messages = {
  title: 'Export and privacy',
  text: 'Your data is yours to take, and to erase.',
  columns: {
    score: 'Score',
    assignee: 'Assigned to',
    followUp: 'Next follow-up',
    permissionCategory: 'Permission category',
    contactPerson: 'Contact person',
    bankAccount: 'Bank account',
    paymentTerms: 'Payment terms',
    firstValue: 'Value when issued',
    discount: 'Discount',
    goodFor: 'Good for',
    uses: 'Uses',
    number: 'Number',
    kind: 'Type',
    dueDate: 'Due date',
    net: 'Net',
    vat: 'VAT',
    gross: 'Gross',
    items: 'Items',
    value: 'Value',
    probability: 'Probability (%)',
  },
  visits: {
    title: 'Appointments',
    text: 'Every location’s appointments, with a row for each service. Other lists have an Export button of their own.',
    from: 'From',
    to: 'Until',
  },
  archive: {
    title: 'The whole company',
    text: 'One ZIP file with every record, message and picture. Passwords and keys are left out.',
    action: 'Download the archive',
  },
  deletion: {
    title: 'Delete the company',
    text: 'This deletes every customer, appointment, sale and invoice for good, and signs everyone out. The law may require you to keep your invoices, so download the archive first.',
    action: 'Delete the company…',
    name: 'Type “{{name}}” to confirm',
    password: 'Your password',
    confirm: 'Delete everything',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    exports: typeof messages;
  }
}
