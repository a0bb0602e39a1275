import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  vat: {
    title: 'USt.',
    rate: 'USt.-Satz',
    category: 'USt.-Kategorie',
    companys: 'Wie im Unternehmen',
    reason: 'Befreiungsgrund',
    reasonHint: 'Die Rechtsgrundlage oder ihr Kürzel.',
    categories: {
      S: 'Regulär oder ermäßigt',
      Z: 'Nullsatz',
      E: 'Steuerfrei',
      AE: 'Reverse Charge',
      K: 'Innergemeinschaftliche Lieferung',
      G: 'Ausfuhr',
      O: 'Nicht steuerbar',
    },
  },
  local: {
    title: 'Nach Standort oder Währung',
    hint: 'Ein abweichender Preis an einem Standort oder ein Preis in einer anderen Währung.',
    location: 'Gilt für',
    currency: 'Währung',
    everywhere: 'Alle Standorte',
    add: 'Preis hinzufügen',
    remove: 'Diesen Preis entfernen',
  },
};
