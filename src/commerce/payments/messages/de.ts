import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Zahlungssysteme',
  description: 'Lassen Sie Anzahlungen, Vorauszahlungen und Shop-Bestellungen per Karte bezahlen.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Nicht verbunden',
      pending: 'Einrichtung offen',
      active: 'Aktiv',
    },
    texts: {
      none: 'Kunden zahlen auf der Seite von Stripe, und das Geld geht direkt auf Ihr Stripe-Konto. Kartennummern gelangen nie zu Daybook.',
      pending:
        'Stripe braucht weitere Angaben oder prüft sie noch. Bis dahin wird online keine Zahlung verlangt.',
      active: 'Kartenzahlungen gehen auf das Konto {{accountId}}.',
    },
    fees: 'Stripe berechnet für europäische Karten etwa 1,4 % + 0,25 €; die genaue Gebühr steht in der Preisliste von Stripe. Daybook erhebt keine Plattformgebühr.',
    connect: 'Mit Stripe verbinden',
    resume: 'Einrichtung fortsetzen',
    check: 'Status prüfen',
    enterKey: 'Stripe-Schlüssel eingeben',
    changeKey: 'Schlüssel ändern',
    disconnect: 'Trennen',
    question: 'Stripe trennen?',
    consequences: {
      connect:
        'Buchungen und Bestellungen werden nicht mehr online bezahlt. Frühere Zahlungen lassen sich weiterhin erstatten.',
      ownKey:
        'Der Schlüssel wird gelöscht. Bis Sie ihn wieder eingeben, sind weder Onlinezahlungen noch Erstattungen von hier aus möglich.',
    },
  },
  key: {
    secretKey: 'Geheimschlüssel',
    secretKeyHint:
      'Im Stripe-Dashboard unter „Entwickler“, „API-Schlüssel“. Er wird verschlüsselt gespeichert und nie wieder angezeigt.',
    webhookUrl: 'Webhook-Adresse',
    webhookHint:
      'Legen Sie bei Stripe einen Endpunkt mit dieser Adresse für diese Ereignisse an: {{events}}',
    webhookSecret: 'Signaturschlüssel des Endpunkts',
    saved: 'Stripe-Schlüssel gespeichert',
  },
  deposits: {
    title: 'Anzahlungen',
    inactive: 'Diese Einstellungen gelten, sobald Stripe aktiv ist.',
    asks: 'Bei Onlinebuchungen Anzahlungen und Vorauszahlungen verlangen',
    rule: 'Bei einer Absage innerhalb der Frist des Standorts wird die Anzahlung erstattet. Bei späterer Absage oder Nichterscheinen wird sie einbehalten.',
    fallback:
      'Zuerst gilt die Anzahlung der Leistung, dann die des Standorts. Gibt es keine von beiden, gilt dieser Betrag oder sonst dieser Prozentsatz:',
    percent: 'Anzahlung in Prozent',
    amount: 'Anzahlungsbetrag',
    hold: 'Zeit während der Zahlung reservieren',
    minutes: 'Min.',
    saved: 'Zahlungseinstellungen gespeichert',
  },
  list: {
    title: 'Onlinezahlungen',
    empty: 'Hier stehen künftig Zahlungen und ihre Erstattungen.',
    transaction: 'Transaktion öffnen',
    retry: 'Erneut senden',
    close: 'Anders ausgezahlt',
    unbooked:
      'Bei Stripe wurden {{amount}} erstattet, aber noch nicht verbucht. Öffnen Sie die Transaktion und erstatten Sie den Betrag dort: Er wird nicht doppelt ausgezahlt.',
    closeQuestion: 'Wurde der Betrag von {{amount}} ausgezahlt?',
    closeText: 'Die Erstattung wird abgeschlossen und kann hier nicht erneut gesendet werden.',
  },
  kinds: {
    deposit: 'Anzahlung',
    prepayment: 'Vorauszahlung',
    order: 'Bestellung',
  },
  statuses: {
    waiting: 'Ausstehend',
    paid: 'Bezahlt',
    released: 'Nicht bezahlt',
    waived: 'Vor Ort bezahlt',
    late: 'Zu spät eingegangen',
  },
  refunds: {
    queued: '{{amount}} werden erstattet',
    sent: '{{amount}} werden erstattet',
    succeeded: '{{amount}} erstattet',
    failed:
      'Die Erstattung von {{amount}} ist fehlgeschlagen. Sie ist verbucht, aber der Kunde hat sie nicht erhalten.',
    closed: 'Eine Erstattung von {{amount}} wurde nicht gesendet',
  },
  notPaid: 'Nicht rechtzeitig bezahlt',
  reasons: {
    late: 'Die Zahlung kam, als sie nicht mehr erwartet wurde',
    inTime: 'Rechtzeitig abgesagt',
    dashboard: 'Bei Stripe erstattet',
    restored: 'Der Besuch wurde wiederhergestellt',
  },
  refundTime:
    'Das Geld geht auf die Karte zurück, mit der Sie bezahlt haben, und ist dort meist innerhalb von 5 bis 10 Werktagen zu sehen.',
  mail: {
    late: {
      subject: 'Ihre Zahlung von {{amount}} wurde erstattet',
      text: 'Es tut uns leid: Als Ihre Zahlung einging, konnten wir Folgendes nicht mehr für Sie reservieren: {{title}}. Wir haben den vollen Betrag erstattet. Bitte buchen oder bestellen Sie erneut.',
    },
    refunded: {
      subject: 'Wir haben {{amount}} erstattet',
      text: 'Wir haben {{amount}} Ihrer Onlinezahlung für „{{title}}“ erstattet.',
    },
  },
  notices: {
    refundFailed: 'Stripe konnte {{amount}} nicht an {{name}} erstatten.',
    refundBooked: 'Bei Stripe wurden {{amount}} an {{name}} erstattet. Der Betrag ist verbucht.',
    refundUnbooked:
      'Bei Stripe wurden {{amount}} an {{name}} erstattet. Bitte verbuchen Sie den Betrag.',
    kept: 'Die Anzahlung von {{name}} über {{amount}} wurde einbehalten.',
    undecided:
      'Die Zahlung von {{name}} über {{amount}} konnte weder erstattet noch einbehalten werden. Bitte prüfen Sie sie.',
    disputed: '{{name}} ficht eine Zahlung über {{amount}} an. Antworten Sie bei Stripe darauf.',
  },
  paidAhead: {
    deposit: 'Geleistete Anzahlung: {{amount}}',
    prepayment: 'Im Voraus bezahlt: {{amount}}',
  },
};
