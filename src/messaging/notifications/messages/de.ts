import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Benachrichtigungen',
  description:
    'Für Mitarbeiter stellen Sie sie in der Berechtigungsgruppe oder beim Mitarbeiter ein.',
  saved: 'Benachrichtigungseinstellungen gespeichert',
  customers: 'Nachrichten an Kunden',
  smsOff: 'SMS ist nicht aktiv, daher werden nur E-Mails gesendet.',
  noTemplates: 'Es gibt keine aktive Vorlage, daher erhalten Kunden keine Nachrichten.',
  toTemplates: 'Vorlagen öffnen',
  toSms: 'SMS einrichten',
  template: 'Vorlage',
  none: 'Keine Vorlage',
  noTemplate: 'Ohne aktive Vorlage für einen Kanal wird darüber nichts gesendet.',
  reminders: {
    title: 'Erinnerungen',
    before: 'So lange vorher erinnern',
    none: 'Keine Erinnerung',
    hint: 'Für Veranstaltungen und für Leistungen ohne eigene Erinnerungszeiten.',
  },
  quiet: {
    title: 'Ruhezeit',
    hint: 'Eine Erinnerung wartet bis zu ihrem Ende. Wäre das zu spät, wird sie vor Beginn der Ruhezeit gesendet.',
    from: 'Ruhezeit von',
    until: 'Ruhezeit bis',
  },
  service: {
    title: 'Benachrichtigungen',
    company: 'Wie im Unternehmen',
    own: 'Eigene',
    ownSchedule: 'Eigene Erinnerungszeiten',
    template: 'Standardvorlage',
    templateHint: 'Ersetzt die Unternehmensvorlage desselben Typs.',
  },
  actions: {
    manageLink: 'Buchung ansehen oder absagen',
    review: 'Sagen Sie uns, wie es war',
    offerLink: 'Angebot ansehen',
    orderLink: 'Bestellung ansehen',
    open: 'In Daybook öffnen',
  },
  free: 'Kostenlos',
  manyDates_one: '{{count}} Termin von {{first}} bis {{last}}',
  manyDates_other: '{{count}} Termine von {{first}} bis {{last}}',
  testSubject: 'Test: {{subject}}',
  notices: {
    noEmailsMail:
      '„{{subject}}“ wurde nicht an {{to}} gesendet: Das E-Mail-Kontingent ist aufgebraucht',
    rejectedMail:
      '„{{subject}}“ wurde nicht an {{to}} gesendet: Der Mailserver hat die Nachricht abgelehnt',
    unreachableMail:
      '„{{subject}}“ wurde nicht an {{to}} gesendet: Der Mailserver war nicht erreichbar',
    unknownMail:
      '„{{subject}}“ hat {{to}} vielleicht nicht erreicht: Der Mailserver hat nicht geantwortet',
    created: 'Neue Buchung: {{what}}, {{when}}',
    updating: 'Buchung geändert: {{what}}, {{when}}',
    cancelled: 'Buchung abgesagt: {{what}}, {{when}}',
    completed: 'Besuch abgeschlossen: {{what}}, {{when}}',
    deleted: 'Buchung gelöscht: {{what}}, {{when}}',
    failed: 'Eine Nachricht an {{name}} ist fehlgeschlagen',
  },
};
