import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Cerca',
  placeholder: 'Clienti, appuntamenti, fatture, schermate…',
  nothing: 'Nessun risultato',
  draft: 'Bozza',
  kinds: {
    screen: 'Schermate',
    customer: 'Clienti',
    appointment: 'Appuntamenti',
    invoice: 'Fatture',
    product: 'Prodotti',
    lead: 'Lead',
  },
};
