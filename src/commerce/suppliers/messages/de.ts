import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  add: 'Lieferant anlegen',
  new: 'Neuer Lieferant',
  saved: 'Lieferant gespeichert',
  deleted: 'Lieferant gelöscht',
  deleteQuestion: '„{{name}}“ löschen?',
  deleteConsequence:
    'Das ist endgültig. In früheren Bestellungen und Bewegungen bleibt der Name erhalten, und bei diesem Lieferanten wird nicht mehr automatisch nachbestellt.',
  emptyTitle: 'Noch keine Lieferanten',
  emptyText:
    'Legen Sie Ihre Lieferanten an, um bei ihnen zu bestellen und ihre Lieferungen anzunehmen.',
  none: 'Legen Sie zuerst unter „Lieferanten“ einen Lieferanten an',
  supplier: 'Lieferant',
  stars: '{{rating}} von 5',
  fields: {
    contactPerson: 'Ansprechpartner',
    address: 'Adresse',
    city: 'Ort',
    country: 'Land',
    zip: 'PLZ',
    taxNumber: 'Steuernummer',
    bankAccount: 'Bankverbindung',
    paymentTerms: 'Zahlungsbedingungen',
    currency: 'Währung',
    rating: 'Bewertung',
    activeHint: 'Ausgeschaltet gehen keine neuen Bestellungen an diesen Lieferanten.',
  },
};
