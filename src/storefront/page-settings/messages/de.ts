import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Buchungsseite',
  description: 'Wo Kunden buchen und wie es dort aussieht.',
  off: 'Die Buchungsseite ist in den Unternehmenseinstellungen ausgeschaltet.',
  saved: 'Buchungsseite gespeichert',
  preview: 'Vorschau',
  logo: 'Logo',
  look: 'Adresse, Farbe und Texte',
  filling: 'Kalender auslasten',
  legal: 'Rechtstexte',
  share: {
    title: 'Teilen',
    hint: 'Setzen Sie den Link in Ihre Profile und hängen Sie den QR-Code an die Tür.',
    qrCode: 'QR-Code des Links',
    copyLink: 'Link kopieren',
    embed: 'Einbettungscode',
    embedHint: 'Fügen Sie ihn in Ihre Website ein. Der Rahmen passt seine Größe der Seite an.',
    copyEmbed: 'Code kopieren',
    copied: 'Kopiert',
  },
  fields: {
    slug: 'Adresse',
    color: 'Farbe',
    headline: 'Überschrift',
    welcome: 'Begrüßungstext',
    confirmation: 'Nach der Buchung',
    terms: 'AGB',
    privacy: 'Datenschutzerklärung',
    recommendTimes: 'Zeiten empfehlen',
    holdMinutes: 'Wartelisten-Angebot reservieren für',
  },
  hints: {
    slug: 'Das Ende des Links. Alte Links und QR-Codes funktionieren weiter.',
    color: 'Eine helle Farbe wird abgedunkelt, bis Text darauf lesbar ist.',
    headline: 'Steht unter Ihrem Namen und in der Linkvorschau.',
    welcome: 'Erscheint auf der ersten Seite.',
    confirmation: 'Erscheint bei jeder Buchung: Parken, was mitzubringen ist.',
    terms: 'Kunden akzeptieren sie mit der Buchung.',
    privacy: 'Erscheint überall, wo Kunden ihre Daten angeben.',
    recommendTimes:
      'Zeiten, die keine unverkäufliche Lücke lassen, stehen zuerst. Die anderen bleiben buchbar.',
    holdMinutes: 'Danach geht es an die nächste passende Person.',
  },
};
