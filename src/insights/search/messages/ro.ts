import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Căutare',
  placeholder: 'Clienți, programări, facturi, ecrane…',
  nothing: 'Niciun rezultat',
  draft: 'Ciornă',
  kinds: {
    screen: 'Ecrane',
    customer: 'Clienți',
    appointment: 'Programări',
    invoice: 'Facturi',
    product: 'Produse',
    lead: 'Prospecți',
  },
};
