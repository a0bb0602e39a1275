import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  vat: {
    title: 'IVA',
    rate: 'Aliquota IVA',
    category: 'Categoria IVA',
    companys: 'Come l’azienda',
    reason: 'Motivo di esenzione',
    reasonHint: 'Il riferimento normativo o il suo codice.',
    categories: {
      S: 'Ordinaria o ridotta',
      Z: 'Aliquota zero',
      E: 'Esente',
      AE: 'Inversione contabile',
      K: 'Cessione intracomunitaria',
      G: 'Esportazione',
      O: 'Fuori campo IVA',
    },
  },
  local: {
    title: 'Per sede o valuta',
    hint: 'Un prezzo diverso in una sede, o un prezzo in un’altra valuta.',
    location: 'Dove si applica',
    currency: 'Valuta',
    everywhere: 'Tutte le sedi',
    add: 'Aggiungi un prezzo',
    remove: 'Rimuovi questo prezzo',
  },
};
