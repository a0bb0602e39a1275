import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Impostazioni notifiche',
  description:
    'Quelle dello staff si scelgono altrove: in una categoria di permessi o nella scheda del collaboratore.',
  saved: 'Impostazioni notifiche salvate',
  customers: 'Messaggi ai clienti',
  smsOff: 'Gli SMS non sono attivi, quindi vengono inviate solo e-mail.',
  noTemplates: 'Non c’è un modello attivo, quindi ai clienti non viene inviato nulla.',
  toTemplates: 'Apri Modelli',
  toSms: 'Configura gli SMS',
  template: 'Modello',
  none: 'Nessun modello',
  noTemplate: 'Se un canale non ha un modello attivo, su quel canale non viene inviato nulla.',
  reminders: {
    title: 'Promemoria',
    before: 'Anticipo del promemoria',
    none: 'Nessun promemoria',
    hint: 'Per gli eventi e per i servizi senza promemoria propri.',
  },
  quiet: {
    title: 'Ore di silenzio',
    hint: 'Un promemoria attende che finiscano. Se è troppo tardi, parte prima che inizino.',
    from: 'Silenzio dalle',
    until: 'Silenzio fino alle',
  },
  service: {
    title: 'Notifiche',
    company: 'Come l’azienda',
    own: 'Proprie',
    ownSchedule: 'Promemoria propri',
    template: 'Modello predefinito',
    templateHint: 'Usato al posto del modello aziendale dello stesso tipo.',
  },
  actions: {
    manageLink: 'Vedi o annulla la prenotazione',
    review: 'Ci dica com’è andata',
    offerLink: 'Vedi la proposta',
    orderLink: 'Vedi l’ordine',
    open: 'Apri in Daybook',
  },
  free: 'Gratuito',
  manyDates_one: '{{count}} data, dal {{first}} al {{last}}',
  manyDates_many: '{{count}} date, dal {{first}} al {{last}}',
  manyDates_other: '{{count}} date, dal {{first}} al {{last}}',
  testSubject: 'Prova: {{subject}}',
  notices: {
    noEmailsMail:
      'Il messaggio «{{subject}}» non è stato inviato a {{to}}: le e-mail gestite sono esaurite',
    rejectedMail:
      'Il messaggio «{{subject}}» non è stato inviato a {{to}}: il server di posta lo ha rifiutato',
    unreachableMail:
      'Il messaggio «{{subject}}» non è stato inviato a {{to}}: il server di posta non era raggiungibile',
    unknownMail:
      'Il messaggio «{{subject}}» potrebbe non essere arrivato a {{to}}: il server di posta non ha risposto',
    created: 'Nuova prenotazione: {{what}}, {{when}}',
    updating: 'Prenotazione modificata: {{what}}, {{when}}',
    cancelled: 'Prenotazione annullata: {{what}}, {{when}}',
    completed: 'Visita completata: {{what}}, {{when}}',
    deleted: 'Prenotazione eliminata: {{what}}, {{when}}',
    failed: 'Invio di un messaggio a {{name}} non riuscito',
  },
};
