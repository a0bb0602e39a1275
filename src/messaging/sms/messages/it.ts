import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistema SMS',
  description: 'Come gli SMS arrivano ai suoi clienti.',
  saved: 'Impostazioni SMS salvate',
  sending: 'Invio',
  method: 'Metodo',
  methods: {
    none: 'Nessun SMS',
    device: 'Il suo telefono Android',
    twilio: 'Il suo account Twilio',
    prepaid: 'Prepagato',
  },
  methodHints: {
    none: 'I clienti ricevono solo e-mail.',
    device: 'Un’app gratuita invia dal suo numero, con il suo piano tariffario.',
    twilio: 'Twilio invia e le fattura direttamente.',
    prepaid: 'Nulla da configurare. Ogni messaggio viene scalato dal credito.',
  },
  noPrepaid: 'Chi gestisce questa installazione non lo ha configurato.',
  accountSid: 'SID account',
  authToken: 'Token di autenticazione',
  authTokenKept: 'Lasci vuoto per mantenere quello salvato.',
  senderPhone: 'Numero Twilio',
  senderName: 'Nome del mittente',
  showsSenderName: 'Invia con il nome',
  showsSenderNameHint: 'I clienti non possono rispondere e alcuni paesi non lo consentono.',
  status: 'Stato',
  statuses: {
    active: 'Attivo',
    testing: 'In prova: solo messaggi di prova',
    inactive: 'Inattivo: non viene inviato nulla',
  },
  statistics: {
    title: 'Statistiche',
    totalSent: 'Tutti i messaggi',
    successful: 'Riusciti',
    failed: 'Non riusciti',
    pending: 'In attesa',
    totalDevices: 'Tutti i telefoni',
    registeredDevices: 'Registrati',
    activeDevices: 'Attivi',
    onlineDevices: 'Online',
  },
  devices: {
    title: 'Telefoni',
    none: 'Nessun telefono associato',
    noneHint: 'I messaggi attendono un telefono finché sono ancora utili.',
    inactiveName: 'Dispositivo inattivo',
    states: {
      online: 'Online',
      offline: 'Offline',
      pairing: 'Da associare',
      inactive: 'Inattivo',
    },
    times: 'Associato: {{paired}} · ultimo contatto: {{seen}}',
    deactivate: 'Disattiva',
    deactivateQuestion: 'Disattivare «{{name}}»?',
    deactivateText:
      'Viene disconnesso e non riceve più messaggi. Per riattivarlo serve un nuovo codice.',
    reactivate: 'Riattiva',
    newCode: 'Nuovo codice',
    usesPush:
      'Questo telefono cerca i messaggi solo ogni 15 minuti circa. Nell’app imposti Notification channel su SSE Only e la riavvii.',
    loadFailed: 'Impossibile caricare i telefoni',
    deactivateFailed: 'Impossibile disattivare il telefono',
    connected: 'ultima connessione: {{time}}',
    filter: {
      all: 'Tutti',
      active: 'Attivi',
      inactive: 'Inattivi',
    },
  },
  pairing: {
    title: 'Associa un telefono',
    nameExample: 'Telefono della reception',
    show: 'Mostra il codice',
    code: 'Codice QR di associazione',
    scan: 'Lo inquadri con la fotocamera del telefono per copiarvi i due valori. Funziona una sola volta. Scadenza: {{time}}.',
    install: 'Installi SMS Gateway for Android da sms-gate.app.',
    enter:
      'In Settings, Cloud Server, inserisca i due valori qui sotto e imposti Notification channel su SSE Only.',
    start: 'In Home attivi Cloud server, tocchi Offline e scelga Sign Up.',
    needsHttps:
      'L’app richiede un indirizzo https e questa installazione non ne ha. Si rivolga a chi la gestisce.',
    done: 'Il telefono è associato.',
    copy: 'Copia',
    copied: 'Copiato',
  },
  prepaid: {
    title: 'Credito',
    buy: 'Ricarica',
    buyHint:
      'Può ricaricare con carta, a partire da 10 €. I messaggi non riusciti vengono rimborsati.',
    topUp:
      'Per ricaricare, si rivolga a chi gestisce questa installazione. Il minimo è 10 €. I messaggi non riusciti vengono rimborsati.',
    prices: 'Prezzi',
    pricesHint: 'Per segmento, ricarico incluso ({{markup}}%).',
    ledger: 'Movimenti',
    kinds: {
      credit: 'Ricarica',
      charge: 'SMS',
      refund: 'Rimborso',
    },
  },
};
