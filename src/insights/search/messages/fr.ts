import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Rechercher',
  placeholder: 'Clients, rendez-vous, factures, écrans…',
  nothing: 'Aucun résultat',
  draft: 'Brouillon',
  kinds: {
    screen: 'Écrans',
    customer: 'Clients',
    appointment: 'Rendez-vous',
    invoice: 'Factures',
    product: 'Produits',
    lead: 'Prospects',
  },
};
