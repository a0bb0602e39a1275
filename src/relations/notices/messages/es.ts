import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Notificaciones',
  unread_one: 'Notificaciones, {{count}} sin leer',
  unread_many: 'Notificaciones, {{count}} sin leer',
  unread_other: 'Notificaciones, {{count}} sin leer',
  markAllRead: 'Marcar todas como leídas',
  none: 'Aún no hay nada.',
  new: 'Nueva',
};
