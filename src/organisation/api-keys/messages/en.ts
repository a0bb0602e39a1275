export const messages = {
  title: 'API keys',
  text: 'A key lets another program work in Daybook, with the rights of a permission category.',
  reference: 'API reference',
  none: 'There are no keys yet.',
  add: 'New key',
  make: 'Make the key',
  fields: {
    name: 'Name',
    nameHint: 'What uses it. The audit trail shows this name.',
    category: 'Permission category',
    categoryHint: 'Choose one with only the rights that the program needs.',
  },
  shownOnce: 'Copy the key now: it is not shown again. Keep it as you would a password.',
  statuses: {
    active: 'Active',
    paused: 'Paused',
    revoked: 'Revoked',
  },
  paused: 'It does not work, because {{name}} is no longer an active Admin. Make a new one.',
  madeBy: 'Made by {{name}} on {{date}}',
  lastUsed: 'Last used {{time}}',
  neverUsed: 'Never used',
  revoke: 'Revoke',
  revokeQuestion: 'Revoke “{{name}}”?',
  revokeText: 'The program that uses it loses access at once. This cannot be undone.',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'api-keys': typeof messages;
  }
}
