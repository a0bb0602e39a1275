import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  acknowledge: 'Tudomásul veszem',
  acknowledgeQuestion: 'Tudomásul veszi a riasztást?',
  acknowledgeConsequence: 'Mindenkinél eltűnik, és ez nem vonható vissza.',
  snooze: 'Elhalasztás',
  snoozeFor_one: '{{count}} napra',
  snoozeFor_other: '{{count}} napra',
  snoozedUntil: 'Elhalasztva eddig: {{time}}',
  emptyTitle: 'Nincs itt riasztás',
  emptyText:
    'Riasztás akkor keletkezik, ha a készlet kevés, elfogy, túl sok, vagy hamarosan lejár.',
  counts: '{{active}} aktív, {{critical}} kritikus',
  held: 'Készlet: {{quantity}}',
  maximum: 'max. {{quantity}}',
  types: {
    out_of_stock: 'Elfogyott',
    low_stock: 'Kevés a készlet',
    expired: 'Lejárt',
    expiry_warning: 'Hamarosan lejár',
    overstock: 'Túl nagy készlet',
  },
  priorities: {
    critical: 'Kritikus',
    high: 'Magas',
    medium: 'Közepes',
    low: 'Alacsony',
  },
  statuses: {
    active: 'Aktív',
    snoozed: 'Elhalasztva',
    acknowledged: 'Tudomásul véve',
  },
  notices: {
    out_of_stock: 'Elfogyott: {{product}} ({{location}})',
    expired: 'Lejárt egy tétel: {{product}} ({{location}})',
  },
};
