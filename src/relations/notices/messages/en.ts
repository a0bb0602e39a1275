export const messages = {
  title: 'Notifications',
  unread_one: 'Notifications, {{count}} unread',
  unread_other: 'Notifications, {{count}} unread',
  markAllRead: 'Mark all as read',
  none: 'Nothing yet.',
  new: 'New',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    notices: typeof messages;
  }
}
