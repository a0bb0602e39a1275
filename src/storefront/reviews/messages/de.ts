import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Bewertungen',
  verified: 'Bewerten kann nur, wer bei uns war. Wir lesen jede Bewertung, bevor sie erscheint.',
  none: 'Es gibt noch keine Bewertungen.',
  stars: '{{rating}} von 5',
  average_one: '{{average}} aus {{count}} Bewertung',
  average_other: '{{average}} aus {{count}} Bewertungen',
  anonymous: 'Anonym',
  ourReply: 'Unsere Antwort: {{reply}}',
  more: 'Mehr anzeigen',
  write: {
    title: 'Wie war Ihr Besuch?',
    rating: 'Bewertung',
    comment: 'Erzählen Sie uns mehr (optional)',
    name: 'Angezeigter Name (optional)',
    nameHint:
      'Ihre Bewertung kann auf dieser Seite erscheinen. Nur wir sehen, wer sie geschrieben hat.',
    submit: 'Bewertung senden',
    thanks: 'Vielen Dank',
    moderated: 'Wir lesen jede Bewertung, bevor sie erscheint.',
  },
  statuses: {
    pending: 'Neu',
    published: 'Veröffentlicht',
    hidden: 'Verborgen',
  },
  moderation: {
    description:
      'Was Kunden nach ihrem Besuch geschrieben haben. Öffentlich wird nur, was Sie veröffentlichen.',
    off: '„Bewertungen anzeigen“ ist in den Unternehmenseinstellungen ausgeschaltet, daher zeigt die Buchungsseite keine Bewertungen.',
    none: 'Keine Bewertungen',
    noneText:
      'Kunden schreiben sie nach einem abgeschlossenen Besuch über den Link ihrer Buchung oder in ihrem Konto.',
    shownAs: 'angezeigt als „{{name}}“',
    private: 'Laut Veranstaltung oder Zeitraum nicht öffentlich',
    publish: 'Veröffentlichen',
    hide: 'Verbergen',
    reply: 'Antworten',
    replyLabel: 'Ihre öffentliche Antwort',
  },
};
