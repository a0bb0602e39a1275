import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Willkommen bei Daybook',
  tabs: {
    login: 'Anmelden',
    register: 'Registrieren',
    forgot: 'Passwort vergessen',
  },
  fields: {
    companyName: 'Name des Unternehmens',
    name: 'Ihr Name',
    password: 'Passwort',
    newPassword: 'Neues Passwort',
    confirmation: 'Passwort bestätigen',
    currentPassword: 'Aktuelles Passwort',
    company: 'Unternehmen',
  },
  busy: {
    signingIn: 'Anmeldung läuft …',
    loadingData: 'Daten werden geladen …',
    registering: 'Registrierung läuft …',
    sendingCode: 'Code wird gesendet …',
    checkingCompany: 'Unternehmen wird geprüft …',
    checkingEmail: 'E-Mail wird geprüft …',
    verifyingCode: 'Code wird geprüft …',
    resetting: 'Passwort wird zurückgesetzt …',
  },
  login: {
    submit: 'Anmelden',
    done: 'Sie sind angemeldet',
    failed: 'Anmeldung fehlgeschlagen',
  },
  register: {
    sendCode: 'Bestätigungscode senden',
    submit: 'Konto erstellen',
    loginFailed:
      'Ihr Unternehmen ist registriert, aber die Anmeldung ist fehlgeschlagen. Bitte melden Sie sich an.',
  },
  code: {
    label: 'Bestätigungscode',
    digit: 'Ziffer {{position}}',
    sent: 'Code gesendet',
    verified: 'Code bestätigt',
    email: 'Wir haben einen 5-stelligen Code an {{email}} gesendet.',
    outbox:
      'Diese Installation hat noch keinen Mailserver. Der Code für {{email}} steht im Terminal, in dem Daybook läuft, und im Ordner „outbox“ innerhalb des Datenordners.',
    expires: 'Gültig bis {{time}}',
    attemptsLeft: 'Verbleibende Versuche: {{attempts}}',
    resend: 'Erneut senden',
  },
  forgot: {
    next: 'Weiter',
    sendCode: 'Code senden',
    verify: 'Code prüfen',
    submit: 'Passwort zurücksetzen',
    done: 'Passwort zurückgesetzt. Sie können sich jetzt anmelden.',
    step: 'Schritt {{step}} von 4',
  },
  profile: {
    title: 'Profil',
    details: 'Persönliche Daten',
    photo: 'Foto',
    emailNeedsPassword:
      'Sie melden sich künftig mit der neuen Adresse an. Bestätigen Sie das mit Ihrem Passwort.',
    saved: 'Profil gespeichert',
    changePassword: 'Passwort ändern',
    passwordChanged: 'Passwort geändert. Ihre anderen Geräte wurden abgemeldet.',
  },
  invitation: {
    title: 'Einladung von {{company}} zu Daybook',
    text: 'Guten Tag {{name}}. Wählen Sie ein Passwort und melden Sie sich künftig als {{email}} an.',
    validity_one: 'Der Link gilt einmal, innerhalb von {{count}} Tag.',
    validity_other: 'Der Link gilt einmal, innerhalb von {{count}} Tagen.',
    choose: 'Passwort wählen',
    submit: 'Speichern und anmelden',
    toLogin: 'Zur Anmeldung',
  },
  mail: {
    subject: '{{code}} ist Ihr Daybook-Code',
    registration_one:
      'Geben Sie diesen Code ein, um die Registrierung abzuschließen. Er gilt {{count}} Minute.',
    registration_other:
      'Geben Sie diesen Code ein, um die Registrierung abzuschließen. Er gilt {{count}} Minuten.',
    'customer-sign-in_one':
      'Geben Sie diesen Code auf der Buchungsseite ein, um sich anzumelden. Er gilt {{count}} Minute.',
    'customer-sign-in_other':
      'Geben Sie diesen Code auf der Buchungsseite ein, um sich anzumelden. Er gilt {{count}} Minuten.',
    'password-reset_one':
      'Geben Sie diesen Code ein, um ein neues Passwort zu wählen. Er gilt {{count}} Minute.',
    'password-reset_other':
      'Geben Sie diesen Code ein, um ein neues Passwort zu wählen. Er gilt {{count}} Minuten.',
    ignore: 'Wenn Sie ihn nicht angefordert haben, können Sie diese Nachricht ignorieren.',
  },
};
