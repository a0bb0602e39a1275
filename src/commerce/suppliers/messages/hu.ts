import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  add: 'Beszállító hozzáadása',
  new: 'Új beszállító',
  saved: 'Beszállító mentve',
  deleted: 'Beszállító törölve',
  deleteQuestion: 'Törli ezt: {{name}}?',
  deleteConsequence:
    'Ez végleges. A korábbi megrendelések és mozgások megőrzik a nevet, az automatikus újrarendelés pedig leáll ennél a beszállítónál.',
  emptyTitle: 'Még nincs beszállító',
  emptyText: 'Vegye fel, akiktől vásárol, hogy rendelhessen tőlük, és bevételezhesse az árujukat.',
  none: 'Előbb vegyen fel beszállítót a Beszállítók lapon',
  supplier: 'Beszállító',
  stars: '{{rating}} / 5',
  fields: {
    contactPerson: 'Kapcsolattartó',
    address: 'Cím',
    city: 'Város',
    country: 'Ország',
    zip: 'Irányítószám',
    taxNumber: 'Adószám',
    bankAccount: 'Bankszámlaszám',
    paymentTerms: 'Fizetési feltételek',
    currency: 'Pénznem',
    rating: 'Értékelés',
    activeHint: 'Kikapcsolva nem készül neki új megrendelés.',
  },
};
