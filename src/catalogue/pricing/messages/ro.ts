import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  vat: {
    title: 'TVA',
    rate: 'Cotă TVA',
    category: 'Categorie TVA',
    companys: 'Ca la firmă',
    reason: 'Motivul scutirii',
    reasonHint: 'Temeiul legal sau codul lui.',
    categories: {
      S: 'Cotă standard sau redusă',
      Z: 'Cotă zero',
      E: 'Scutit',
      AE: 'Taxare inversă',
      K: 'Livrare intracomunitară',
      G: 'Export',
      O: 'În afara sferei TVA',
    },
  },
  local: {
    title: 'După locație sau monedă',
    hint: 'Un alt preț într-o locație sau un preț în altă monedă.',
    location: 'Unde se aplică',
    currency: 'Monedă',
    everywhere: 'Toate locațiile',
    add: 'Adaugă un preț',
    remove: 'Elimină acest preț',
  },
};
