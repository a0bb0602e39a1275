import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  acknowledge: 'Potvrdiť',
  acknowledgeQuestion: 'Potvrdiť toto upozornenie?',
  acknowledgeConsequence: 'Skryje sa všetkým a nemožno to vrátiť späť.',
  snooze: 'Odložiť',
  snoozeFor_one: 'Na {{count}} deň',
  snoozeFor_few: 'Na {{count}} dni',
  snoozeFor_many: 'Na {{count}} dňa',
  snoozeFor_other: 'Na {{count}} dní',
  snoozedUntil: 'Odložené do {{time}}',
  emptyTitle: 'Žiadne upozornenia',
  emptyText:
    'Upozornenie vznikne, keď zásoby dochádzajú, minú sa, hromadia sa alebo sa blíži ich exspirácia.',
  counts: 'Aktívne: {{active}}, kritické: {{critical}}',
  held: 'Na sklade: {{quantity}}',
  maximum: 'max. {{quantity}}',
  types: {
    out_of_stock: 'Nie je na sklade',
    low_stock: 'Nízky stav',
    expired: 'Po exspirácii',
    expiry_warning: 'Blíži sa exspirácia',
    overstock: 'Nadmerné zásoby',
  },
  priorities: {
    critical: 'Kritická',
    high: 'Vysoká',
    medium: 'Stredná',
    low: 'Nízka',
  },
  statuses: {
    active: 'Aktívne',
    snoozed: 'Odložené',
    acknowledged: 'Potvrdené',
  },
  notices: {
    out_of_stock: 'Produkt {{product}} sa v prevádzke {{location}} minul',
    expired: 'Šarža produktu {{product}} v prevádzke {{location}} exspirovala',
  },
};
