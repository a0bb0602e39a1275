import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  add: 'Adaugă furnizor',
  new: 'Furnizor nou',
  saved: 'Furnizor salvat',
  deleted: 'Furnizor șters',
  deleteQuestion: 'Ștergeți „{{name}}”?',
  deleteConsequence:
    'Ștergerea este definitivă. Comenzile și mișcările trecute îi păstrează numele, iar reaprovizionarea automată de la acest furnizor se oprește.',
  emptyTitle: 'Încă nu există furnizori',
  emptyText:
    'Adăugați-i pe cei de la care cumpărați, ca să le trimiteți comenzi și să le recepționați livrările.',
  none: 'Adăugați mai întâi un furnizor, în fila Furnizori',
  supplier: 'Furnizor',
  stars: '{{rating}} din 5',
  fields: {
    contactPerson: 'Persoană de contact',
    address: 'Adresă',
    city: 'Localitate',
    country: 'Țară',
    zip: 'Cod poștal',
    taxNumber: 'Cod fiscal',
    bankAccount: 'Cont bancar',
    paymentTerms: 'Condiții de plată',
    currency: 'Monedă',
    rating: 'Evaluare',
    activeHint: 'Dezactivat, acest furnizor nu mai primește comenzi noi.',
  },
};
