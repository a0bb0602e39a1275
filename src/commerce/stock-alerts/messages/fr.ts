import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  acknowledge: 'Acquitter',
  acknowledgeQuestion: 'Acquitter cette alerte ?',
  acknowledgeConsequence: 'Elle disparaît pour tout le monde. Cette action est irréversible.',
  snooze: 'Reporter',
  snoozeFor_one: 'De {{count}} jour',
  snoozeFor_many: 'De {{count}} jours',
  snoozeFor_other: 'De {{count}} jours',
  snoozedUntil: 'Reportée au {{time}}',
  emptyTitle: 'Aucune alerte ici',
  emptyText: 'Une alerte se déclenche quand un stock est bas, épuisé, excessif ou bientôt périmé.',
  counts: 'Actives : {{active}}, critiques : {{critical}}',
  held: 'En stock : {{quantity}}',
  maximum: 'max. {{quantity}}',
  types: {
    out_of_stock: 'Rupture de stock',
    low_stock: 'Stock bas',
    expired: 'Périmé',
    expiry_warning: 'Bientôt périmé',
    overstock: 'Surstock',
  },
  priorities: {
    critical: 'Critique',
    high: 'Haute',
    medium: 'Moyenne',
    low: 'Basse',
  },
  statuses: {
    active: 'Active',
    snoozed: 'Reportée',
    acknowledged: 'Acquittée',
  },
  notices: {
    out_of_stock: 'Rupture de stock : {{product}} ({{location}})',
    expired: 'Lot périmé : {{product}} ({{location}})',
  },
};
