import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Pagina de programări',
  description: 'Pagina pe care se programează clienții și aspectul ei.',
  off: 'Pagina de programări este oprită din setările firmei.',
  saved: 'Pagina de programări a fost salvată',
  preview: 'Previzualizare',
  logo: 'Logo',
  look: 'Adresă, culoare și texte',
  filling: 'Umplerea calendarului',
  legal: 'Texte juridice',
  share: {
    title: 'Distribuire',
    hint: 'Puneți linkul în profilurile dvs., iar codul QR pe ușă.',
    qrCode: 'Codul QR al linkului',
    copyLink: 'Copiază linkul',
    embed: 'Cod de încorporare',
    embedHint: 'Lipiți-l în site-ul dvs. Cadrul se mărește și se micșorează odată cu pagina.',
    copyEmbed: 'Copiază codul',
    copied: 'Copiat',
  },
  fields: {
    slug: 'Adresă',
    color: 'Culoare',
    headline: 'Slogan',
    welcome: 'Text de bun venit',
    confirmation: 'După programare',
    terms: 'Termeni și condiții',
    privacy: 'Politica de confidențialitate',
    recommendTimes: 'Recomandă ore',
    holdMinutes: 'Păstrează oferta pentru lista de așteptare timp de',
  },
  hints: {
    slug: 'Sfârșitul linkului. Linkurile și codurile QR vechi funcționează în continuare.',
    color: 'O culoare deschisă se închide până când textul de pe ea devine lizibil.',
    headline: 'Apare sub numele dvs. și în previzualizarea linkului.',
    welcome: 'Apare pe primul ecran.',
    confirmation: 'Apare la fiecare programare: parcare, ce trebuie adus.',
    terms: 'Clienții îi acceptă când se programează.',
    privacy: 'Apare oriunde clienții își lasă datele.',
    recommendTimes:
      'Orele care nu lasă goluri nevandabile apar primele. Celelalte rămân disponibile.',
    holdMinutes: 'Apoi trece la următoarea persoană căreia i se potrivește.',
  },
};
