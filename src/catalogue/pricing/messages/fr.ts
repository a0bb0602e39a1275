import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  vat: {
    title: 'TVA',
    rate: 'Taux de TVA',
    category: 'Catégorie de TVA',
    companys: 'Comme l’entreprise',
    reason: 'Motif d’exonération',
    reasonHint: 'Le fondement légal ou son code.',
    categories: {
      S: 'Taux normal ou réduit',
      Z: 'Taux zéro',
      E: 'Exonéré',
      AE: 'Autoliquidation',
      K: 'Livraison intracommunautaire',
      G: 'Exportation',
      O: 'Hors champ de la TVA',
    },
  },
  local: {
    title: 'Par établissement ou devise',
    hint: 'Un prix différent dans un établissement, ou un prix dans une autre devise.',
    location: 'S’applique à',
    currency: 'Devise',
    everywhere: 'Tous les établissements',
    add: 'Ajouter un prix',
    remove: 'Retirer ce prix',
  },
};
