import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Notifiche',
  unread_one: 'Notifiche, {{count}} da leggere',
  unread_many: 'Notifiche, {{count}} da leggere',
  unread_other: 'Notifiche, {{count}} da leggere',
  markAllRead: 'Segna tutte come lette',
  none: 'Ancora nulla.',
  new: 'Nuova',
};
