import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Warteliste',
  description: 'Oben steht, für wen eine freie Zeit passt.',
  button: 'Warteliste: {{fitting}} buchbar',
  add: 'Auf die Warteliste setzen',
  addShort: 'Kunde eintragen',
  edit: 'Bearbeiten: {{name}}',
  created: 'Auf die Warteliste gesetzt',
  updated: 'Warteliste gespeichert',
  deleted: 'Von der Warteliste genommen',
  deleteQuestion: '{{name}} von der Warteliste nehmen?',
  deleteConsequence: 'Der Platz auf der Liste geht verloren.',
  emptyTitle: 'Niemand wartet',
  emptyText:
    'Tragen Sie Kunden ein, die keine passende Zeit gefunden haben. Wird eine frei, erscheint sie hier.',
  offered: 'Angeboten: {{when}}, reserviert bis {{until}}',
  anyone: 'Egal wer',
  since: 'eingetragen am {{date}}',
  book: '{{time}} buchen',
  booked: '{{name}} ist gebucht: {{when}}',
  when: 'Passende Zeiten',
  whenHint: 'Ist kein Tag markiert, passt jede Zeit.',
  chooseCustomer: 'Wählen Sie einen Kunden.',
  chooseService: 'Wählen Sie eine Leistung.',
  fields: {
    service: 'Leistung',
    employee: 'Mitarbeiter',
  },
  states: {
    waiting: 'Noch keine freie Zeit',
    expired: 'Der letzte Tag ist vorbei',
    notOffered: 'Hier nicht mehr angeboten',
  },
  addAnyway: 'Trotzdem hinzufügen',
};
