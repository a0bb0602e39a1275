import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webhook',
  text: 'Daybook chiama il suo indirizzo ogni volta che qualcosa cambia, e riprova per tre giorni.',
  none: 'Non ci sono ancora webhook.',
  add: 'Nuovo webhook',
  open: 'Apri',
  states: {
    on: 'Attivo',
    failing: 'In errore',
    off: 'Disattivato',
  },
  tabs: {
    log: 'Invii',
    settings: 'Impostazioni',
  },
  fields: {
    name: 'Nome',
    url: 'Indirizzo',
    recordTypes: 'Modifiche a',
    recordTypesHint: 'Lasci vuoto per ricevere tutto.',
    active: 'Attivo',
  },
  saved: 'Webhook salvato',
  deleted: 'Webhook eliminato',
  deleteQuestion: 'Eliminare «{{name}}»?',
  deleteText: 'Viene eliminato anche il suo registro, e ciò che è in attesa non viene inviato.',
  secret: 'Segreto di firma',
  shownOnce:
    'Copi subito il segreto: non verrà più mostrato. Il suo programma lo usa per verificare la firma di ogni invio.',
  replace: 'Sostituisci il segreto',
  replaceQuestion: 'Sostituire il segreto?',
  replaceText:
    'Gli invii vengono firmati subito con quello nuovo. Quelli che il suo programma rifiuta nel frattempo vengono ritentati.',
  onlyFailed: 'Solo non riusciti',
  sendTest: 'Invia una prova',
  sendAgain: 'Invia di nuovo',
  noDeliveries: 'Nulla negli ultimi 30 giorni.',
  statuses: {
    pending: 'In attesa',
    delivered: 'Consegnato',
    failed: 'Non riuscito',
  },
  attempts_one: '{{count}} tentativo',
  attempts_many: '{{count}} tentativi',
  attempts_other: '{{count}} tentativi',
  nextAttempt: 'Prossimo tentativo: {{time}}',
  problems: {
    status: 'La risposta è stata HTTP {{status}}',
    timeout: 'Nessuna risposta entro 10 secondi',
    unreachable: 'L’indirizzo non era raggiungibile',
    certificate: 'Il certificato non è valido',
    privateAddress: 'L’indirizzo è su una rete privata',
    switchedOff: 'Il webhook è stato disattivato',
    unreadable: 'Il segreto non è leggibile dopo un ripristino. Va sostituito.',
  },
};
