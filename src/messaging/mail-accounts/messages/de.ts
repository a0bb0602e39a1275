import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'E-Mail-System',
  description: 'Die Postfächer des Unternehmens und der Versandweg seiner automatischen E-Mails.',
  accounts: 'Konten',
  add: 'Konto hinzufügen',
  emptyTitle: 'Noch kein E-Mail-Konto',
  emptyText:
    'Verbinden Sie ein Postfach, um E-Mails hier zu lesen, zu beantworten und im eigenen Namen zu senden.',
  saved: 'Konto gespeichert',
  deleted: 'Konto entfernt',
  deleteQuestion: '„{{name}}“ entfernen?',
  deleteText:
    'Die E-Mails verschwinden aus Daybook und bleiben auf dem Mailserver. Nicht synchronisierte Änderungen gehen verloren.',
  edit: 'Einstellungen',
  test: 'Verbindung testen',
  testOne: '{{protocol}} testen',
  works: 'Der {{protocol}}-Server hat die Anmeldung akzeptiert.',
  bothWork: 'IMAP und SMTP funktionieren',
  submit: 'Testen und speichern',
  statuses: {
    connected: 'Verbunden',
    disconnected: 'Getrennt',
    syncing: 'Wird synchronisiert',
    error: 'Fehler',
    testing: 'Wird getestet',
  },
  syncedAt: 'Zuletzt synchronisiert: {{time}}',
  provider: 'Anbieter',
  otherProvider: 'Anderer Anbieter',
  signIn: {
    appPassword:
      '{{provider}} akzeptiert hier nicht Ihr übliches Passwort. Aktivieren Sie dort die Bestätigung in zwei Schritten, erstellen Sie ein App-Passwort und geben Sie es unten ein.',
    oauthOnly:
      '{{provider}} lässt sich nicht verbinden: Dort ist nur die eigene Anmeldeseite (OAuth) erlaubt, kein Passwort. Sie können die E-Mails an ein anderes Postfach weiterleiten und dieses verbinden.',
    password:
      'Prüfen Sie, ob der IMAP-Zugriff in den Einstellungen von {{provider}} eingeschaltet ist.',
  },
  sections: {
    imap: 'Posteingang (IMAP)',
    smtp: 'Postausgang (SMTP)',
    smtpSignIn: 'Eigene Anmeldung für SMTP',
    writing: 'Schreiben und Synchronisieren',
  },
  fields: {
    name: 'Kontoname',
    email: 'E-Mail-Adresse',
    displayName: 'Absendername',
    displayNameHint: 'Ohne Angabe gilt der Name des Unternehmens.',
    signature: 'Signatur',
    host: '{{protocol}}-Server',
    port: '{{protocol}}-Port',
    security: '{{protocol}}-Verschlüsselung',
    username: 'Benutzername',
    password: 'Passwort',
    passwordKept: 'Leer lassen, um das gespeicherte zu behalten.',
    smtpUsername: 'SMTP-Benutzername',
    smtpPassword: 'SMTP-Passwort',
    syncIntervalMinutes: 'Minuten zwischen den Abrufen',
    active: 'Verbunden',
    activeHint:
      'Ein getrenntes Konto behält seine E-Mails hier, synchronisiert und sendet aber nicht.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'Keine' },
  unencrypted: 'Ohne Verschlüsselung können Passwort und E-Mails unterwegs mitgelesen werden.',
  sending: {
    title: 'Benachrichtigungen, Rechnungen und Kampagnen',
    label: 'Senden über',
    managed: 'Den integrierten Versand',
    managedHint:
      'Von {{address}}, unter dem Namen des Unternehmens. Antworten gehen an die E-Mail-Adresse des Unternehmens.',
    managedOff:
      'Der Betreiber hat keinen Mailserver eingerichtet. Diese E-Mails werden daher nur im Ordner „outbox“ der Installation abgelegt.',
    ownHint: 'Von {{address}}, innerhalb der Limits Ihres Anbieters.',
    saved: 'Gespeichert',
  },
};
