import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  acknowledge: 'Confirmă',
  acknowledgeQuestion: 'Confirmați această alertă?',
  acknowledgeConsequence: 'Dispare pentru toată lumea, iar acțiunea este ireversibilă.',
  snooze: 'Amână',
  snoozeFor_one: 'Cu {{count}} zi',
  snoozeFor_few: 'Cu {{count}} zile',
  snoozeFor_other: 'Cu {{count}} de zile',
  snoozedUntil: 'Amânată până la {{time}}',
  emptyTitle: 'Nicio alertă aici',
  emptyText:
    'O alertă apare când stocul scade, se termină, se adună în exces sau urmează să expire.',
  counts: 'Active: {{active}}, critice: {{critical}}',
  held: 'În stoc: {{quantity}}',
  maximum: 'max. {{quantity}}',
  types: {
    out_of_stock: 'Stoc epuizat',
    low_stock: 'Stoc redus',
    expired: 'Expirat',
    expiry_warning: 'Expiră curând',
    overstock: 'Stoc în exces',
  },
  priorities: {
    critical: 'Critică',
    high: 'Ridicată',
    medium: 'Medie',
    low: 'Scăzută',
  },
  statuses: {
    active: 'Activă',
    snoozed: 'Amânată',
    acknowledged: 'Confirmată',
  },
  notices: {
    out_of_stock: 'Stoc epuizat: {{product}} ({{location}})',
    expired: 'Lot expirat: {{product}} ({{location}})',
  },
};
