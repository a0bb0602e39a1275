export const messages = {
  title: 'Booking page',
  description: 'Where customers book, and how it looks.',
  off: 'The booking page is switched off in the company’s settings.',
  saved: 'Booking page saved',
  preview: 'Preview',
  logo: 'Logo',
  look: 'Address, colour and texts',
  filling: 'Filling the calendar',
  legal: 'Legal texts',
  share: {
    title: 'Share it',
    hint: 'Put the link in your profiles, and the QR code on the door.',
    qrCode: 'QR code of the link',
    copyLink: 'Copy link',
    embed: 'Embed code',
    embedHint: 'Paste it into your website. The frame grows and shrinks with the page.',
    copyEmbed: 'Copy code',
    copied: 'Copied',
  },
  fields: {
    slug: 'Address',
    color: 'Colour',
    headline: 'Headline',
    welcome: 'Welcome text',
    confirmation: 'After booking',
    terms: 'Terms and conditions',
    privacy: 'Privacy notice',
    recommendTimes: 'Recommend times',
    holdMinutes: 'Hold a waiting-list offer for',
  },
  hints: {
    slug: 'The end of the link. Old links and QR codes keep working.',
    color: 'A light colour is darkened until text on it can be read.',
    headline: 'Stands under your name, and in the link’s preview.',
    welcome: 'Shown on the first screen.',
    confirmation: 'Shown with each booking: parking, what to bring.',
    terms: 'Customers accept them by booking.',
    privacy: 'Shown wherever customers give their details.',
    recommendTimes: 'Times that leave no unsellable gap come first. The others stay available.',
    holdMinutes: 'Then it goes to the next person who fits.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'page-settings': typeof messages;
  }
}
