import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  signIn: {
    title: 'Anmelden',
    hint: 'Sehen Sie Ihre Besuche, Rechnungen und Geschenkkarten. Wir senden Ihnen einen Code per E-Mail, ein Passwort brauchen Sie nicht.',
    send: 'Code senden',
    codeTitle: 'Sehen Sie in Ihr Postfach',
    sent: 'Wir haben einen Code an {{email}} gesendet. Er gilt 10 Minuten.',
    outbox:
      'Hier ist kein Mailserver eingerichtet. Die Nachricht liegt daher im Ordner „outbox“ der Installation.',
    code: 'Code',
    again: 'Neuen Code senden',
    choose: 'Wer sind Sie?',
    chooseHint: 'Mehrere Personen nutzen diese Adresse.',
    introduce: 'Willkommen! Wie heißen Sie?',
    register: 'Konto erstellen',
  },
  signOut: 'Abmelden',
  book: 'Termin buchen',
  again: 'Erneut buchen: {{name}}',
  upcoming: 'Demnächst',
  past: 'Vergangen und abgesagt',
  classes: 'Gruppenstunden und Kurse',
  waiting: 'Warteliste',
  offered: 'Ein Termin ist für Sie reserviert',
  seatStatuses: {
    registered: 'Gebucht',
    confirmed: 'Bestätigt',
    waitingList: 'Auf der Warteliste',
    cancelled: 'Abgesagt',
    'no-show': 'Versäumt',
  },
  showAll: 'Alle {{number}} anzeigen',
  giftCards: 'Geschenkkarten',
  validUntil: 'Gültig bis {{date}}',
  unusable: 'Derzeit nicht einlösbar',
  invoices: 'Rechnungen',
  download: '{{number}} als PDF herunterladen',
  consent: {
    title: 'Neuigkeiten und Angebote',
    emailConsent: 'Ich möchte Neuigkeiten und Angebote per E-Mail erhalten',
    smsConsent: 'Ich möchte Neuigkeiten und Angebote per SMS erhalten',
    hint: 'Nachrichten zu Ihren Buchungen erhalten Sie in jedem Fall.',
    saved: 'Gespeichert.',
  },
};
