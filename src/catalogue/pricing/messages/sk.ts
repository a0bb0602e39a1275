import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  vat: {
    title: 'DPH',
    rate: 'Sadzba DPH',
    category: 'Kategória DPH',
    companys: 'Podľa firmy',
    reason: 'Dôvod oslobodenia',
    reasonHint: 'Právny základ alebo jeho kód.',
    categories: {
      S: 'Základná alebo znížená',
      Z: 'Nulová sadzba',
      E: 'Oslobodené od dane',
      AE: 'Prenesenie daňovej povinnosti',
      K: 'Dodanie v rámci EÚ',
      G: 'Vývoz',
      O: 'Nie je predmetom DPH',
    },
  },
  local: {
    title: 'Podľa prevádzky alebo meny',
    hint: 'Iná cena v jednej prevádzke alebo cena v inej mene.',
    location: 'Kde platí',
    currency: 'Mena',
    everywhere: 'Všetky prevádzky',
    add: 'Pridať cenu',
    remove: 'Odobrať túto cenu',
  },
};
