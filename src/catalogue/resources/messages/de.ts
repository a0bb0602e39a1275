import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Ressourcen',
  add: 'Ressource anlegen',
  new: 'Neue Ressource',
  created: 'Ressource angelegt',
  updated: 'Ressource gespeichert',
  deleted: 'Ressource gelöscht',
  deleteQuestion: '„{{name}}“ löschen?',
  deleteConsequence: 'Leistungen, die sie benötigen, werden dann ohne sie gebucht.',
  emptyTitle: 'Noch keine Ressourcen',
  emptyText:
    'Eine Ressource ist ein Raum, ein Stuhl oder ein Gerät, das sich mehrere Leistungen teilen.',
  nowhere: 'Nicht im Einsatz',
  spare: 'Auf Lager: {{quantity}} {{unit}}',
  missing: '{{quantity}} {{unit}} weniger, als im Einsatz und in Reparatur sind',
  savedAtOnce:
    'Eine Ressource ist nur mit denen buchbar, denen sie zugeordnet ist. Änderungen werden hier sofort gespeichert.',
  fields: {
    inUse: 'Im Einsatz',
    inUseAt: 'Im Einsatz: {{name}}',
    inRepair: 'In Reparatur',
    inStock: 'Auf Lager',
    total: 'Gesamt',
    employees: 'Mitarbeiter',
    products: 'Produkte',
    activeHint: 'Ausgeschaltet steht sie für keine Buchung zur Verfügung.',
  },
  sections: {
    quantities: 'Mengen',
    quantitiesHint: 'Buchungen können nur belegen, was an ihrem Standort im Einsatz ist.',
    assignments: 'Zuordnungen',
    assignmentsHint:
      'Sind Mitarbeiter gewählt, ist sie nur mit ihnen buchbar. Ihre Produkte schlägt die Kasse zu den Leistungen vor, die sie brauchen.',
  },
  failed: {
    create: 'Die Ressource konnte nicht angelegt werden',
    update: 'Die Ressource konnte nicht geändert werden',
    delete: 'Die Ressource konnte nicht gelöscht werden',
  },
};
