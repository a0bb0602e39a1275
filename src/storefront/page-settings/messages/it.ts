import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Pagina di prenotazione',
  description: 'Dove prenotano i clienti, e che aspetto ha.',
  off: 'La pagina di prenotazione è disattivata nelle impostazioni dell’azienda.',
  saved: 'Pagina di prenotazione salvata',
  preview: 'Anteprima',
  logo: 'Logo',
  look: 'Indirizzo, colore e testi',
  filling: 'Riempire l’agenda',
  legal: 'Testi legali',
  share: {
    title: 'Condivisione',
    hint: 'Metta il link nei suoi profili e il codice QR sulla porta.',
    qrCode: 'Codice QR del link',
    copyLink: 'Copia link',
    embed: 'Codice da incorporare',
    embedHint: 'Lo incolli nel suo sito web. Il riquadro si adatta alle dimensioni della pagina.',
    copyEmbed: 'Copia codice',
    copied: 'Copiato',
  },
  fields: {
    slug: 'Indirizzo',
    color: 'Colore',
    headline: 'Slogan',
    welcome: 'Testo di benvenuto',
    confirmation: 'Dopo la prenotazione',
    terms: 'Termini e condizioni',
    privacy: 'Informativa sulla privacy',
    recommendTimes: 'Consiglia gli orari',
    holdMinutes: 'Riserva una proposta della lista d’attesa per',
  },
  hints: {
    slug: 'La parte finale del link. I vecchi link e codici QR continuano a funzionare.',
    color: 'Un colore chiaro viene scurito finché il testo sopra non è leggibile.',
    headline: 'Compare sotto il suo nome e nell’anteprima del link.',
    welcome: 'Mostrato nella prima schermata.',
    confirmation: 'Mostrato con ogni prenotazione: parcheggio, cosa portare.',
    terms: 'I clienti li accettano prenotando.',
    privacy: 'Mostrata ovunque i clienti forniscano i propri dati.',
    recommendTimes:
      'Vengono prima gli orari che non lasciano buchi invendibili. Gli altri restano disponibili.',
    holdMinutes: 'Poi passa alla prossima persona compatibile.',
  },
};
