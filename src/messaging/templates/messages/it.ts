import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Modelli',
  description: 'I testi che ricevono i suoi clienti.',
  add: 'Aggiungi modello',
  new: 'Nuovo modello',
  created: 'Modello creato',
  updated: 'Modello aggiornato',
  deleted: 'Modello eliminato',
  deleteQuestion: 'Eliminare «{{name}}»?',
  deleteConsequence:
    'Lo sostituisce un altro modello attivo dello stesso tipo. Se non ce n’è, quel messaggio non viene più inviato.',
  emptyTitle: 'Nessun modello',
  emptyText: 'Senza un modello, ai clienti non viene inviato nulla.',
  fields: {
    templateType: 'Tipo di modello',
    messageType: 'Tipo di messaggio',
    deviceType: 'Inviato come',
    languages: 'Lingue',
    subject: 'Oggetto',
    email: 'Testo dell’e-mail',
    sms: 'Testo dell’SMS',
    gsm7: 'Converti in GSM-7',
    gsm7Hint: 'Semplifica alcuni accenti, così un segmento contiene 160 caratteri anziché 70.',
  },
  templateTypes: {
    custom: 'Personalizzato',
    registration: 'Registrazione',
  },
  deviceTypes: {
    both: 'E-mail e SMS',
    email: 'Solo e-mail',
    sms: 'Solo SMS',
  },
  keyword: 'Variabile',
  keywordForSubject: 'Inserisci una variabile nell’oggetto',
  keywordForSms: 'Inserisci una variabile nell’SMS',
  unknownKeywords: 'Variabili sconosciute: {{names}}',
  preview: 'Anteprima',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} carattere',
  characters_many: '{{count}} caratteri',
  characters_other: '{{count}} caratteri',
  billedBySegment: 'ogni segmento costa un SMS',
  test: {
    send: 'Invia una prova',
    submit: 'Invia',
    queued: 'Una prova è in fase di invio a {{address}}',
    smsQueued: 'L’SMS di prova è in coda',
  },
  keywords: {
    customerName: 'Nome del cliente',
    companyName: 'Nome dell’azienda',
    companyPhone: 'Telefono dell’azienda',
    bookingLink: 'Pagina di prenotazione',
    serviceName: 'Servizio o evento',
    employeeName: 'Collaboratore',
    date: 'Data',
    time: 'Ora',
    dates: 'Tutte le date, con l’ora',
    price: 'Prezzo',
    locationName: 'Sede',
    locationAddress: 'Indirizzo della sede',
    locationPhone: 'Telefono della sede',
    manageLink: 'Link per vedere o annullare',
    cancellationReason: 'Motivo dell’annullamento',
    offerLink: 'Link alla proposta',
    offerExpires: 'Scadenza della proposta',
    orderNumber: 'Numero dell’ordine',
    orderStatus: 'Stato dell’ordine',
    orderTotal: 'Totale dell’ordine',
    orderLink: 'Link all’ordine',
    paidAhead: 'Acconto versato, se presente',
  },
  samples: {
    customerName: 'Giulia Ferraro',
    serviceName: 'Taglio',
    employeeName: 'Anna Moretti',
    locationName: 'Centro',
    locationAddress: 'Via del Mercato 12, 20121 Milano',
    cancellationReason: 'La parrucchiera è malata',
    orderStatus: 'Pronto per il ritiro',
    paidAhead: 'Acconto versato: 10,00 €',
  },
  defaults: {
    created: {
      name: 'Conferma',
      subject: 'La sua prenotazione da {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Gentile {{customerName}},</p><p>grazie per la prenotazione. La aspettiamo.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: ha prenotato {{serviceName}}, {{dates}}.',
    },
    updating: {
      name: 'Modifica',
      subject: 'La sua prenotazione da {{companyName}} è cambiata: {{date}}, {{time}}',
      email:
        '<p>Gentile {{customerName}},</p><p>la sua prenotazione è cambiata. Ecco i dettagli aggiornati.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: prenotazione modificata in {{serviceName}} con {{employeeName}}, {{dates}}.',
    },
    cancelled: {
      name: 'Annullamento',
      subject: 'Annullata: la sua prenotazione da {{companyName}}, {{date}}',
      email:
        '<p>Gentile {{customerName}},</p><p>questa prenotazione è annullata.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>Può scegliere un altro orario su {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: annullamento di {{serviceName}}, {{dates}}.',
    },
    completed: {
      name: 'Ringraziamento',
      subject: 'Grazie per aver scelto {{companyName}}',
      email:
        '<p>Gentile {{customerName}},</p><p>grazie per la sua visita. Speriamo di rivederla presto.</p><p>Prenoti il prossimo appuntamento su {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Grazie per aver scelto {{companyName}}. A presto.',
    },
    deleted: {
      name: 'Prenotazione eliminata',
      subject: 'La sua prenotazione da {{companyName}} ({{date}}) è stata eliminata',
      email:
        '<p>Gentile {{customerName}},</p><p>abbiamo tolto questa prenotazione dalla nostra agenda. Se non se lo aspettava, ci contatti.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: prenotazione eliminata ({{dates}}).',
    },
    today: {
      name: 'Promemoria',
      subject: 'Promemoria: {{serviceName}}, {{date}} alle {{time}}',
      email:
        '<p>Gentile {{customerName}},</p><p>le ricordiamo il suo prossimo appuntamento. La aspettiamo.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} le ricorda: {{serviceName}}, {{date}} ore {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Lista d’attesa',
      subject: 'È in lista d’attesa per {{serviceName}}',
      email:
        '<p>Gentile {{customerName}},</p><p>al momento siamo al completo, quindi è in lista d’attesa. Le scriveremo non appena avrà un posto.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: è in lista di attesa per {{serviceName}}, {{dates}}.',
    },
    waitingListPromoted: {
      name: 'Posto libero',
      subject: 'Ha un posto: {{serviceName}}, {{date}}',
      email:
        '<p>Gentile {{customerName}},</p><p>si è liberato un posto ed è suo. Se non può venire, ci avvisi.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: ora ha un posto per {{serviceName}}, {{dates}}.',
    },
    waitingListOffer: {
      name: 'Proposta di un orario libero',
      subject: 'Si è liberato un orario da {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Gentile {{customerName}},</p><p>si è liberato un orario che stava aspettando. La proposta è valida fino al {{offerExpires}}.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: libero {{date}} ore {{time}}. Prenoti entro {{offerExpires}}: {{offerLink}}',
    },
    orderStatus: {
      name: 'Aggiornamento dell’ordine',
      subject: 'Ordine {{orderNumber}}: {{orderStatus}}',
      email:
        '<p>Gentile {{customerName}},</p><p>ecco lo stato del suo ordine {{orderNumber}}: <strong>{{orderStatus}}</strong><br>Totale: {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}, ordine {{orderNumber}}: {{orderStatus}}.',
    },
    registration: {
      name: 'Benvenuto',
      subject: '{{companyName}} le dà il benvenuto',
      email:
        '<p>Gentile {{customerName}},</p><p>grazie per la registrazione.</p><p>Può prenotare in qualsiasi momento su {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} le dà il benvenuto. Prenoti su {{bookingLink}}',
    },
  },
  failed: {
    create: 'Impossibile creare il modello',
    update: 'Impossibile aggiornare il modello',
    delete: 'Impossibile eliminare il modello',
    refresh: 'Il modello è stato aggiornato, ma non è stato possibile ricaricare l’elenco',
  },
};
