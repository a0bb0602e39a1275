import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Resurse',
  add: 'Adaugă resursă',
  new: 'Resursă nouă',
  created: 'Resursă creată',
  updated: 'Resursă actualizată',
  deleted: 'Resursă ștearsă',
  deleteQuestion: 'Ștergeți „{{name}}”?',
  deleteConsequence: 'Serviciile care au nevoie de ea se vor programa fără ea.',
  emptyTitle: 'Încă nu există resurse',
  emptyText:
    'O resursă este un cabinet, un scaun sau un aparat pe care serviciile trebuie să îl împartă.',
  nowhere: 'Nefolosită',
  spare: 'În stoc: {{quantity}} {{unit}}',
  missing: 'Lipsă față de ce este în uz și în reparație: {{quantity}} {{unit}}',
  savedAtOnce:
    'O resursă se rezervă doar cu cei cărora le este atribuită. Modificările de aici se salvează imediat.',
  fields: {
    inUse: 'În uz',
    inUseAt: 'În uz: {{name}}',
    inRepair: 'În reparație',
    inStock: 'În stoc',
    total: 'Total',
    employees: 'Angajați',
    products: 'Produse',
    activeHint: 'Dezactivată, nu poate fi folosită de nicio programare.',
  },
  sections: {
    quantities: 'Cantități',
    quantitiesHint: 'Programările le pot folosi doar pe cele aflate în uz în locația lor.',
    assignments: 'Alocări',
    assignmentsHint:
      'Dacă sunt aleși angajați, se poate rezerva doar cu ei. Casa sugerează produsele ei alături de serviciile care o folosesc.',
  },
  failed: {
    create: 'Resursa nu a putut fi creată',
    update: 'Resursa nu a putut fi actualizată',
    delete: 'Resursa nu a putut fi ștearsă',
  },
};
