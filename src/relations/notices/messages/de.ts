import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Benachrichtigungen',
  unread_one: 'Benachrichtigungen, {{count}} ungelesen',
  unread_other: 'Benachrichtigungen, {{count}} ungelesen',
  markAllRead: 'Alle als gelesen markieren',
  none: 'Noch nichts.',
  new: 'Neu',
};
