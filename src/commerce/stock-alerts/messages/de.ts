import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  acknowledge: 'Bestätigen',
  acknowledgeQuestion: 'Diese Warnung bestätigen?',
  acknowledgeConsequence: 'Sie wird für alle ausgeblendet. Das lässt sich nicht rückgängig machen.',
  snooze: 'Zurückstellen',
  snoozeFor_one: 'Für {{count}} Tag',
  snoozeFor_other: 'Für {{count}} Tage',
  snoozedUntil: 'Zurückgestellt bis {{time}}',
  emptyTitle: 'Keine Warnungen',
  emptyText:
    'Eine Warnung erscheint, wenn Ware knapp wird, ausgeht, sich anhäuft oder bald abläuft.',
  counts: '{{active}} aktiv, {{critical}} kritisch',
  held: 'Auf Lager: {{quantity}}',
  maximum: 'max. {{quantity}}',
  types: {
    out_of_stock: 'Nicht auf Lager',
    low_stock: 'Niedriger Bestand',
    expired: 'Abgelaufen',
    expiry_warning: 'Läuft bald ab',
    overstock: 'Überbestand',
  },
  priorities: {
    critical: 'Kritisch',
    high: 'Hoch',
    medium: 'Mittel',
    low: 'Niedrig',
  },
  statuses: {
    active: 'Aktiv',
    snoozed: 'Zurückgestellt',
    acknowledged: 'Bestätigt',
  },
  notices: {
    out_of_stock: '{{product}} ist am Standort {{location}} nicht mehr auf Lager',
    expired: 'Eine Charge von {{product}} ist am Standort {{location}} abgelaufen',
  },
};
