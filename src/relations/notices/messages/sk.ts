import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Oznámenia',
  unread_one: 'Oznámenia, {{count}} neprečítané',
  unread_few: 'Oznámenia, {{count}} neprečítané',
  unread_many: 'Oznámenia, {{count}} neprečítaného',
  unread_other: 'Oznámenia, {{count}} neprečítaných',
  markAllRead: 'Označiť všetko ako prečítané',
  none: 'Zatiaľ nič.',
  new: 'Nové',
};
