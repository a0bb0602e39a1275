import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Értesítések',
  unread_one: 'Értesítések, {{count}} olvasatlan',
  unread_other: 'Értesítések, {{count}} olvasatlan',
  markAllRead: 'Mind olvasott',
  none: 'Még nincs értesítés.',
  new: 'Új',
};
