export const messages = {
  title: 'Calendar feed',
  description:
    'See your appointments in another calendar app. Anyone who has the link can read them, with customers’ names and the notes.',
  create: 'Create link',
  replace: 'Replace link',
  revoke: 'Turn off',
  replaceQuestion: 'Replace the link?',
  revokeQuestion: 'Turn the feed off?',
  consequence: 'Calendars that use the current link stop updating.',
  onSince: 'Link created: {{date}}',
  paused: 'The feed is paused while you have no right to see the calendar.',
  link: 'Your private link',
  shownOnce: 'It is shown only now. Subscribe to it in your calendar app.',
  block: 'Blocked time',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'calendar-feeds': typeof messages;
  }
}
