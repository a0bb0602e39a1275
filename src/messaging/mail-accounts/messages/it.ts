import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistema e-mail',
  description: 'Le caselle dell’azienda e il modo in cui viene inviata la posta automatica.',
  accounts: 'Account',
  add: 'Aggiungi account',
  emptyTitle: 'Ancora nessun account e-mail',
  emptyText:
    'Colleghi una casella per leggere la posta e rispondere da qui, e per inviare a suo nome.',
  saved: 'Account salvato',
  deleted: 'Account rimosso',
  deleteQuestion: 'Rimuovere «{{name}}»?',
  deleteText:
    'La sua posta scompare da Daybook e resta sul server. Le modifiche non sincronizzate vanno perse.',
  edit: 'Impostazioni',
  test: 'Prova connessione',
  testOne: 'Prova {{protocol}}',
  works: 'Il server {{protocol}} ha accettato l’accesso.',
  bothWork: 'IMAP e SMTP funzionano',
  submit: 'Prova e salva',
  statuses: {
    connected: 'Collegato',
    disconnected: 'Scollegato',
    syncing: 'Sincronizzazione',
    error: 'Errore',
    testing: 'In prova',
  },
  syncedAt: 'Ultima sincronizzazione: {{time}}',
  provider: 'Provider',
  otherProvider: 'Altro provider',
  signIn: {
    appPassword:
      '{{provider}} non accetta qui la sua password abituale. Attivi la verifica in due passaggi in quell’account, crei una password per le app e la inserisca qui sotto.',
    oauthOnly:
      'Impossibile collegare {{provider}}: accetta solo la propria pagina di accesso (OAuth), non le password. Può inoltrare la posta a un’altra casella e collegare quella.',
    password: 'Controlli che l’accesso IMAP sia attivo nelle impostazioni di {{provider}}.',
  },
  sections: {
    imap: 'Posta in arrivo (IMAP)',
    smtp: 'Posta in uscita (SMTP)',
    smtpSignIn: 'Credenziali diverse per SMTP',
    writing: 'Scrittura e sincronizzazione',
  },
  fields: {
    name: 'Nome dell’account',
    email: 'Indirizzo e-mail',
    displayName: 'Nome del mittente',
    displayNameHint: 'Se vuoto, il nome dell’azienda.',
    signature: 'Firma',
    host: 'Server {{protocol}}',
    port: 'Porta {{protocol}}',
    security: 'Sicurezza {{protocol}}',
    username: 'Nome utente',
    password: 'Password',
    passwordKept: 'Lasci vuoto per mantenere quella salvata.',
    smtpUsername: 'Nome utente SMTP',
    smtpPassword: 'Password SMTP',
    syncIntervalMinutes: 'Minuti tra i controlli della posta',
    active: 'Collegato',
    activeHint: 'Un account scollegato conserva qui la posta, ma non sincronizza né invia.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'Nessuna' },
  unencrypted: 'Senza cifratura, la password e la posta possono essere lette durante il tragitto.',
  sending: {
    title: 'Notifiche, fatture e campagne',
    label: 'Invia tramite',
    managed: 'Il servizio gestito',
    managedHint:
      'Da {{address}}, con il nome dell’azienda. Le risposte vanno all’indirizzo e-mail dell’azienda.',
    managedOff:
      'Il gestore non ha impostato un server di posta, quindi questi messaggi vengono solo salvati nella cartella outbox dell’installazione.',
    ownHint: 'Da {{address}}, entro i limiti del suo provider.',
    saved: 'Salvato',
  },
};
