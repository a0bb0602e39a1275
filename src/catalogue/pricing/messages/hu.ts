import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  vat: {
    title: 'Áfa',
    rate: 'Áfakulcs',
    category: 'Áfakategória',
    companys: 'A cég beállítása szerint',
    reason: 'Mentesség oka',
    reasonHint: 'A jogalap vagy annak kódja.',
    categories: {
      S: 'Általános vagy kedvezményes',
      Z: 'Nulla kulcsos',
      E: 'Adómentes',
      AE: 'Fordított adózás',
      K: 'Közösségen belüli értékesítés',
      G: 'Export',
      O: 'Áfa hatályán kívüli',
    },
  },
  local: {
    title: 'Helyszín vagy pénznem szerint',
    hint: 'Eltérő ár egy helyszínen, vagy ár másik pénznemben.',
    location: 'Hol érvényes',
    currency: 'Pénznem',
    everywhere: 'Minden helyszín',
    add: 'Ár hozzáadása',
    remove: 'Ár eltávolítása',
  },
};
