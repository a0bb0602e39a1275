import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  add: 'Pridať dodávateľa',
  new: 'Nový dodávateľ',
  saved: 'Dodávateľ bol uložený',
  deleted: 'Dodávateľ bol odstránený',
  deleteQuestion: 'Odstrániť dodávateľa „{{name}}“?',
  deleteConsequence:
    'Odstránenie je trvalé. V minulých objednávkach a pohyboch názov zostane a automatické doobjednávanie od tohto dodávateľa sa zastaví.',
  emptyTitle: 'Zatiaľ žiadni dodávatelia',
  emptyText:
    'Pridajte tých, od ktorých nakupujete, aby ste im mohli posielať objednávky a prijímať ich dodávky.',
  none: 'Najprv pridajte dodávateľa na karte Dodávatelia',
  supplier: 'Dodávateľ',
  stars: '{{rating}} z 5',
  fields: {
    contactPerson: 'Kontaktná osoba',
    address: 'Adresa',
    city: 'Mesto',
    country: 'Krajina',
    zip: 'PSČ',
    taxNumber: 'DIČ',
    bankAccount: 'Bankový účet',
    paymentTerms: 'Platobné podmienky',
    currency: 'Mena',
    rating: 'Hodnotenie',
    activeHint: 'Po vypnutí tomuto dodávateľovi nepôjdu nové objednávky.',
  },
};
