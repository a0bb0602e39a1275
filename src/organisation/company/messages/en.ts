export const messages = {
  title: 'Company',
  description: 'Customers see this on your booking page.',
  appearance: 'Logo and booking page',
  bookingPage: 'Your booking page:',
  details: 'Company details',
  saved: 'Company saved',
  fields: {
    logo: 'Logo',
    name: 'Company name',
    country: 'Country',
    website: 'Website',
    description: 'Description',
    languages: 'Languages',
    defaultLanguage: 'Default language',
    currencies: 'Currencies',
    defaultCurrency: 'Default currency',
    vatCategory: 'VAT category',
    baseVat: 'VAT rate',
    vatExemptionReason: 'Exemption reason',
    vatExemptionExample: 'Such as AAM or TAM in Hungary',
    stockLevel: 'Stock management',
  },
  settings: {
    title: 'Company settings',
    general: 'Languages and money',
    currencyWarning:
      'Prices are not converted. After saving, check every price and deposit. Existing appointments keep their currency.',
    vat: 'VAT',
    vatHint: 'New services and products start with this.',
    access: 'Booking page',
    stock: 'Stock',
  },
  flags: {
    active: 'Booking page is on',
    activeHint:
      'Switched off, the page and the links to bookings stop working. Staff can still sign in.',
    hidden: 'Hide from search engines',
    hiddenHint: 'Anyone with the link can still book.',
    adminAccessOnly: 'Staff bookings only',
    adminAccessOnlyHint: 'Customers see the page and are asked to contact you.',
    onlyRegisteredCustomers: 'Registered customers only',
    onlyRegisteredCustomersHint: 'Anyone can look, and must sign in to book.',
    showRanking: 'Show reviews',
    showRankingHint: 'Customers’ reviews may be shown in public.',
  },
  vatCategories: {
    S: 'Taxed',
    Z: 'Zero rate',
    E: 'Exempt',
    AE: 'Reverse charge',
    K: 'Supply within the EU',
    G: 'Export outside the EU',
    O: 'Outside the scope of VAT',
  },
  stockLevels: {
    disabled: 'Off',
    basic: 'Basic',
    advanced: 'Advanced',
  },
  revenue: {
    title: 'Revenue types',
    hint: 'They sort your income. Choose one to rename it.',
    add: 'Add revenue type',
    saved: 'Revenue type saved',
    deleted: 'Revenue type deleted',
    deleteQuestion: 'Delete {{name}}?',
    deleteConsequence: 'It can no longer be chosen. Past records keep its name.',
  },
  revenueKeys: {
    cash: 'Cash',
    card: 'Card',
    voucher: 'Voucher',
    other: 'Other',
    forfeitedDeposit: 'Forfeited deposit',
    expiredGiftCard: 'Expired gift card',
  },
  billing: {
    title: 'Billing and legal',
    description:
      'The legal identity of your business. Look it up by its EU VAT number, or type it in.',
    data: 'Billing data',
    saved: 'Billing data saved',
    missing: 'No billing data has been entered yet.',
    vatCountry: 'VAT country',
    vatNumber: 'EU VAT number',
    companyName: 'Legal name',
    taxNumber: 'Tax number',
    country: 'Country',
    zip: 'Postal code',
    city: 'City',
    address: 'Address',
    bankAccount: 'Bank account',
    contactPerson: 'Contact person',
    contactEmail: 'Contact email',
    registrationNumber: 'Company registration number',
  },
  vies: {
    check: 'Check in VIES',
    northernIreland: 'Northern Ireland',
    valid: 'This VAT number is valid.',
    invalid:
      'VIES does not know this VAT number. A business that trades only at home may not be listed. You can still enter the data by hand.',
    unavailable:
      'VIES is not answering, so the number could not be checked. Try again later, or enter the data by hand.',
    use: 'Use these details',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    company: typeof messages;
  }
}
