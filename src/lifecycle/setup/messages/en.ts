export const messages = {
  title: 'Set up {{company}}',
  description: 'Tell us where and when you work. You can add more locations and people afterwards.',
  location: 'Your location',
  hours: 'Opening hours',
  money: 'Money and language',
  currency: 'Currency',
  vat: 'Usual VAT rate',
  language: 'Language for customers',
  submit: 'Finish setup',
  done: 'Your company is ready',
  waiting: 'An Admin has to finish setting up the company first.',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    setup: typeof messages;
  }
}
