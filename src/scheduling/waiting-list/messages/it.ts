import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Lista d’attesa',
  description: 'In cima c’è chi può occupare un orario libero.',
  button: 'Lista d’attesa: {{fitting}} con un orario libero',
  add: 'Aggiungi alla lista d’attesa',
  addShort: 'Aggiungi cliente',
  edit: 'Modifica: {{name}}',
  created: 'Aggiunto alla lista d’attesa',
  updated: 'Lista d’attesa salvata',
  deleted: 'Tolto dalla lista d’attesa',
  deleteQuestion: 'Togliere {{name}} dalla lista d’attesa?',
  deleteConsequence: 'Perde la sua posizione in lista.',
  emptyTitle: 'Nessuno è in attesa',
  emptyText:
    'Aggiunga un cliente che non ha trovato un orario adatto. Quando se ne libera uno, compare qui.',
  offered: 'Orario proposto: {{when}}, riservato fino alle {{until}}',
  anyone: 'Chiunque',
  since: 'dal {{date}}',
  book: 'Prenota {{time}}',
  booked: '{{name}} ha un appuntamento: {{when}}',
  when: 'Orari adatti',
  whenHint: 'Se non seleziona alcun giorno, va bene qualsiasi orario.',
  chooseCustomer: 'Scelga un cliente.',
  chooseService: 'Scelga un servizio.',
  fields: {
    service: 'Servizio',
    employee: 'Collaboratore',
  },
  states: {
    waiting: 'Ancora nessun orario libero',
    expired: 'L’ultimo giorno è passato',
    notOffered: 'Non più offerto qui',
  },
  addAnyway: 'Aggiungi comunque',
};
