import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Notifications',
  unread_one: 'Notifications, {{count}} non lue',
  unread_many: 'Notifications, {{count}} non lues',
  unread_other: 'Notifications, {{count}} non lues',
  markAllRead: 'Tout marquer comme lu',
  none: 'Rien pour l’instant.',
  new: 'Nouveau',
};
