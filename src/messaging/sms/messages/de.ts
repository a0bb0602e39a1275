import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'SMS-System',
  description: 'Wie SMS Ihre Kunden erreichen.',
  saved: 'SMS-Einstellungen gespeichert',
  sending: 'Versand',
  method: 'Versandart',
  methods: {
    none: 'Keine SMS',
    device: 'Ihr Android-Telefon',
    twilio: 'Ihr Twilio-Konto',
    prepaid: 'Prepaid',
  },
  methodHints: {
    none: 'Kunden erhalten nur E-Mails.',
    device: 'Eine kostenlose App sendet von Ihrer eigenen Nummer, über Ihren Mobilfunktarif.',
    twilio: 'Twilio sendet und rechnet direkt mit Ihnen ab.',
    prepaid: 'Ohne Einrichtung. Jede Nachricht wird von Ihrem Guthaben abgezogen.',
  },
  noPrepaid: 'Der Betreiber dieser Installation hat das nicht eingerichtet.',
  accountSid: 'Account-SID',
  authToken: 'Auth-Token',
  authTokenKept: 'Leer lassen, um das gespeicherte zu behalten.',
  senderPhone: 'Twilio-Telefonnummer',
  senderName: 'Absendername',
  showsSenderName: 'Unter dem Namen senden',
  showsSenderNameHint: 'Kunden können nicht antworten, und manche Länder erlauben das nicht.',
  status: 'Status',
  statuses: {
    active: 'Aktiv',
    testing: 'Testbetrieb: nur Testnachrichten',
    inactive: 'Inaktiv: Es wird nichts gesendet',
  },
  statistics: {
    title: 'Statistik',
    totalSent: 'Alle Nachrichten',
    successful: 'Erfolgreich',
    failed: 'Fehlgeschlagen',
    pending: 'Ausstehend',
    totalDevices: 'Alle Telefone',
    registeredDevices: 'Registriert',
    activeDevices: 'Aktiv',
    onlineDevices: 'Online',
  },
  devices: {
    title: 'Telefone',
    none: 'Kein Telefon gekoppelt',
    noneHint: 'Nachrichten warten auf ein Telefon, solange sie noch aktuell sind.',
    inactiveName: 'Inaktives Gerät',
    states: {
      online: 'Online',
      offline: 'Offline',
      pairing: 'Wartet auf Kopplung',
      inactive: 'Inaktiv',
    },
    times: 'Gekoppelt: {{paired}} · zuletzt gesehen: {{seen}}',
    deactivate: 'Deaktivieren',
    deactivateQuestion: '„{{name}}“ deaktivieren?',
    deactivateText:
      'Das Telefon wird abgemeldet und erhält keine Nachrichten mehr. Zum Reaktivieren ist ein neuer Code nötig.',
    reactivate: 'Reaktivieren',
    newCode: 'Neuer Code',
    usesPush:
      'Dieses Telefon sucht nur etwa alle 15 Minuten nach Nachrichten. Stellen Sie in der App „Notification channel“ auf „SSE Only“ und starten Sie sie neu.',
    loadFailed: 'Die Telefone konnten nicht geladen werden',
    deactivateFailed: 'Das Telefon konnte nicht deaktiviert werden',
    connected: 'zuletzt verbunden: {{time}}',
    filter: {
      all: 'Alle',
      active: 'Aktiv',
      inactive: 'Inaktiv',
    },
  },
  pairing: {
    title: 'Telefon koppeln',
    nameExample: 'Telefon am Empfang',
    show: 'Code anzeigen',
    code: 'QR-Code zum Koppeln',
    scan: 'Scannen Sie den Code mit der Kamera des Telefons, um die beiden Werte dorthin zu kopieren. Er gilt einmal, bis {{time}}.',
    install: 'Installieren Sie „SMS Gateway for Android“ von sms-gate.app.',
    enter:
      'Geben Sie unter „Settings“, „Cloud Server“ die beiden Werte unten ein und stellen Sie „Notification channel“ auf „SSE Only“.',
    start:
      'Schalten Sie unter „Home“ die Option „Cloud server“ ein, tippen Sie auf „Offline“ und wählen Sie „Sign Up“.',
    needsHttps:
      'Die App braucht eine https-Adresse, und diese Installation hat keine. Wenden Sie sich an den Betreiber.',
    done: 'Das Telefon ist gekoppelt.',
    copy: 'Kopieren',
    copied: 'Kopiert',
  },
  prepaid: {
    title: 'Guthaben',
    buy: 'Aufladen',
    buyHint: 'Sie können ab 10 € per Karte aufladen. Fehlgeschlagene Nachrichten werden erstattet.',
    topUp:
      'Zum Aufladen wenden Sie sich an den Betreiber dieser Installation. Der Mindestbetrag ist 10 €. Fehlgeschlagene Nachrichten werden erstattet.',
    prices: 'Preise',
    pricesHint: 'Pro Segment, inklusive {{markup}} % Aufschlag.',
    ledger: 'Bewegungen',
    kinds: {
      credit: 'Aufladung',
      charge: 'SMS',
      refund: 'Erstattung',
    },
  },
};
