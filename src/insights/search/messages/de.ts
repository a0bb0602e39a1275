import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Suche',
  placeholder: 'Kunden, Termine, Rechnungen, Seiten …',
  nothing: 'Keine Treffer',
  draft: 'Entwurf',
  kinds: {
    screen: 'Seiten',
    customer: 'Kunden',
    appointment: 'Termine',
    invoice: 'Rechnungen',
    product: 'Produkte',
    lead: 'Leads',
  },
};
