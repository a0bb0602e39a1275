import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Kalender-Feed',
  description:
    'Sehen Sie Ihre Termine in einer anderen Kalender-App. Wer den Link hat, kann sie lesen, samt Kundennamen und Notizen.',
  create: 'Link erstellen',
  replace: 'Link ersetzen',
  revoke: 'Ausschalten',
  replaceQuestion: 'Link ersetzen?',
  revokeQuestion: 'Feed ausschalten?',
  consequence: 'Kalender mit dem bisherigen Link werden nicht mehr aktualisiert.',
  onSince: 'Link erstellt: {{date}}',
  paused: 'Der Feed pausiert, solange Sie den Kalender nicht sehen dürfen.',
  link: 'Ihr privater Link',
  shownOnce: 'Er wird nur jetzt angezeigt. Abonnieren Sie ihn in Ihrer Kalender-App.',
  block: 'Sperrzeit',
};
