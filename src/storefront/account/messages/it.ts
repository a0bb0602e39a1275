import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  signIn: {
    title: 'Accedi',
    hint: 'Consulti visite, fatture e carte regalo. Le inviamo un codice per e-mail, quindi non serve una password.',
    send: 'Inviami un codice',
    codeTitle: 'Controlli la sua posta',
    sent: 'Abbiamo inviato un codice a {{email}}. È valido per 10 minuti.',
    outbox:
      'Qui non è configurato un server di posta, quindi il messaggio è nella cartella outbox dell’installazione.',
    code: 'Codice',
    again: 'Invia un nuovo codice',
    choose: 'Chi è Lei?',
    chooseHint: 'Più persone usano questo indirizzo.',
    introduce: 'Le diamo il benvenuto! Come si chiama?',
    register: 'Crea il mio account',
  },
  signOut: 'Esci',
  book: 'Prenota un appuntamento',
  again: 'Prenota di nuovo: {{name}}',
  upcoming: 'In programma',
  past: 'Passati e annullati',
  classes: 'Lezioni e corsi',
  waiting: 'Lista d’attesa',
  offered: 'Le stiamo riservando un orario',
  seatStatuses: {
    registered: 'Prenotato',
    confirmed: 'Confermato',
    waitingList: 'In lista d’attesa',
    cancelled: 'Annullato',
    'no-show': 'Assente',
  },
  showAll: 'Mostra tutto ({{number}})',
  giftCards: 'Carte regalo',
  validUntil: 'Valida fino al {{date}}',
  unusable: 'Ora non utilizzabile',
  invoices: 'Fatture',
  download: 'Scarica {{number}} in PDF',
  consent: {
    title: 'Novità e offerte',
    emailConsent: 'Desidero ricevere novità e offerte via e-mail',
    smsConsent: 'Desidero ricevere novità e offerte via SMS',
    hint: 'I messaggi sulle sue prenotazioni arrivano in ogni caso.',
    saved: 'Salvato.',
  },
};
