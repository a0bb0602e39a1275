export const messages = {
  vat: {
    title: 'VAT',
    rate: 'VAT rate',
    category: 'VAT category',
    companys: 'As the company’s',
    reason: 'Exemption reason',
    reasonHint: 'The legal ground or its code.',
    categories: {
      S: 'Standard or reduced',
      Z: 'Zero-rated',
      E: 'Exempt',
      AE: 'Reverse charge',
      K: 'Supply within the EU',
      G: 'Export',
      O: 'Outside the scope of VAT',
    },
  },
  local: {
    title: 'By location or currency',
    hint: 'A different price at one location, or a price in another currency.',
    location: 'Where it applies',
    currency: 'Currency',
    everywhere: 'Every location',
    add: 'Add a price',
    remove: 'Remove this price',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    pricing: typeof messages;
  }
}
