import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Erőforrások',
  add: 'Új erőforrás',
  new: 'Új erőforrás',
  created: 'Erőforrás létrehozva',
  updated: 'Erőforrás módosítva',
  deleted: 'Erőforrás törölve',
  deleteQuestion: 'Törli: {{name}}?',
  deleteConsequence: 'Az eddig ezt igénylő szolgáltatások nélküle lesznek foglalhatók.',
  emptyTitle: 'Még nincs erőforrás',
  emptyText: 'Az erőforrás olyan helyiség, szék vagy gép, amelyen a szolgáltatások osztoznak.',
  nowhere: 'Nincs használatban',
  spare: 'Raktáron: {{quantity}} {{unit}}',
  missing: '{{quantity}} {{unit}} hiányzik a használatban és javításon lévőkhöz',
  savedAtOnce:
    'Az erőforrás csak azokkal foglalható, akikhez hozzá van rendelve. Az itteni változás azonnal mentődik.',
  fields: {
    inUse: 'Használatban',
    inUseAt: 'Használatban: {{name}}',
    inRepair: 'Javításon',
    inStock: 'Raktáron',
    total: 'Összesen',
    employees: 'Munkatársak',
    products: 'Termékek',
    activeHint: 'Kikapcsolva egy foglalás sem veheti igénybe.',
  },
  sections: {
    quantities: 'Mennyiségek',
    quantitiesHint: 'A foglalások csak a helyszínükön használatban lévőket vehetik igénybe.',
    assignments: 'Hozzárendelések',
    assignmentsHint:
      'Ha választ munkatársakat, csak velük foglalható. A termékeit a pénztár felajánlja az ezt igénylő szolgáltatások mellé.',
  },
  failed: {
    create: 'Nem sikerült létrehozni az erőforrást',
    update: 'Nem sikerült módosítani az erőforrást',
    delete: 'Nem sikerült törölni az erőforrást',
  },
};
