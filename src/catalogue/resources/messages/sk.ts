import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Zdroje',
  add: 'Pridať zdroj',
  new: 'Nový zdroj',
  created: 'Zdroj bol vytvorený',
  updated: 'Zdroj bol uložený',
  deleted: 'Zdroj bol odstránený',
  deleteQuestion: 'Odstrániť zdroj „{{name}}“?',
  deleteConsequence: 'Služby, ktoré ho potrebujú, sa budú rezervovať bez neho.',
  emptyTitle: 'Zatiaľ žiadne zdroje',
  emptyText:
    'Zdroj je miestnosť, kreslo alebo prístroj, ktorý služby potrebujú a musia sa oň deliť.',
  nowhere: 'Nepoužíva sa',
  spare: 'Na sklade: {{quantity}} {{unit}}',
  missing: 'Oproti počtu v používaní a v oprave chýba: {{quantity}} {{unit}}',
  savedAtOnce:
    'Zdroj sa dá rezervovať len s tými, ktorým je priradený. Zmeny sa tu ukladajú okamžite.',
  fields: {
    inUse: 'V používaní',
    inUseAt: 'V používaní: {{name}}',
    inRepair: 'V oprave',
    inStock: 'Na sklade',
    total: 'Spolu',
    employees: 'Zamestnanci',
    products: 'Produkty',
    activeHint: 'Po vypnutí ho nemôže obsadiť žiadna rezervácia.',
  },
  sections: {
    quantities: 'Množstvá',
    quantitiesHint: 'Rezervácie môžu obsadiť len to, čo sa používa v ich prevádzke.',
    assignments: 'Priradenia',
    assignmentsHint:
      'Ak sú vybraní zamestnanci, dá sa rezervovať len s nimi. Pokladnica ponúkne jeho produkty k službám, ktoré ho potrebujú.',
  },
  failed: {
    create: 'Zdroj sa nepodarilo vytvoriť',
    update: 'Zdroj sa nepodarilo upraviť',
    delete: 'Zdroj sa nepodarilo odstrániť',
  },
};
