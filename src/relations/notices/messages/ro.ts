import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Notificări',
  unread_one: 'Notificări, {{count}} necitită',
  unread_few: 'Notificări, {{count}} necitite',
  unread_other: 'Notificări, {{count}} necitite',
  markAllRead: 'Marchează-le pe toate ca citite',
  none: 'Încă nimic.',
  new: 'Nou',
};
