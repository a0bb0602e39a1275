import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Vorlagen',
  description: 'Die Texte der Nachrichten an Ihre Kunden.',
  add: 'Vorlage anlegen',
  new: 'Neue Vorlage',
  created: 'Vorlage angelegt',
  updated: 'Vorlage gespeichert',
  deleted: 'Vorlage gelöscht',
  deleteQuestion: '„{{name}}“ löschen?',
  deleteConsequence:
    'Eine andere aktive Vorlage desselben Typs tritt an ihre Stelle. Gibt es keine, wird diese Nachricht nicht mehr gesendet.',
  emptyTitle: 'Keine Vorlagen',
  emptyText: 'Ohne Vorlage erhalten Kunden keine Nachrichten.',
  fields: {
    templateType: 'Vorlagentyp',
    messageType: 'Nachrichtentyp',
    deviceType: 'Versand als',
    languages: 'Sprachen',
    subject: 'Betreff',
    email: 'E-Mail-Text',
    sms: 'SMS-Text',
    gsm7: 'In GSM-7 umwandeln',
    gsm7Hint: 'Vereinfacht manche Akzente, damit ein Segment 160 statt 70 Zeichen fasst.',
  },
  templateTypes: {
    custom: 'Individuell',
    registration: 'Registrierung',
  },
  deviceTypes: {
    both: 'E-Mail und SMS',
    email: 'Nur E-Mail',
    sms: 'Nur SMS',
  },
  keyword: 'Platzhalter',
  keywordForSubject: 'Platzhalter in den Betreff einfügen',
  keywordForSms: 'Platzhalter in die SMS einfügen',
  unknownKeywords: 'Unbekannte Platzhalter: {{names}}',
  preview: 'Vorschau',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} Zeichen',
  characters_other: '{{count}} Zeichen',
  billedBySegment: 'jedes Segment kostet eine SMS',
  test: {
    send: 'Test senden',
    submit: 'Senden',
    queued: 'Ein Test ist an {{address}} unterwegs',
    smsQueued: 'Die Test-SMS ist in der Warteschlange',
  },
  keywords: {
    customerName: 'Name des Kunden',
    companyName: 'Name des Unternehmens',
    companyPhone: 'Telefon des Unternehmens',
    bookingLink: 'Buchungsseite',
    serviceName: 'Leistung oder Veranstaltung',
    employeeName: 'Mitarbeiter',
    date: 'Datum',
    time: 'Uhrzeit',
    dates: 'Alle Termine mit Uhrzeit',
    price: 'Preis',
    locationName: 'Standort',
    locationAddress: 'Adresse des Standorts',
    locationPhone: 'Telefon des Standorts',
    manageLink: 'Link zum Ansehen oder Absagen',
    cancellationReason: 'Absagegrund',
    offerLink: 'Link zum Angebot',
    offerExpires: 'Ende des Angebots',
    orderNumber: 'Bestellnummer',
    orderStatus: 'Bestellstatus',
    orderTotal: 'Bestellsumme',
    orderLink: 'Link zur Bestellung',
    paidAhead: 'Geleistete Anzahlung, falls vorhanden',
  },
  samples: {
    customerName: 'Emma Wagner',
    serviceName: 'Haarschnitt',
    employeeName: 'Anna Schneider',
    locationName: 'Innenstadt',
    locationAddress: 'Mühlengasse 12, 34117 Kassel',
    cancellationReason: 'Die Friseurin ist krank',
    orderStatus: 'Abholbereit',
    paidAhead: 'Geleistete Anzahlung: 10,00 €',
  },
  defaults: {
    created: {
      name: 'Bestätigung',
      subject: 'Ihre Buchung bei {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>vielen Dank für Ihre Buchung. Wir freuen uns auf Sie.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: Ihr Termin ist gebucht. {{serviceName}}, {{dates}}.',
    },
    updating: {
      name: 'Änderung',
      subject: 'Ihre Buchung bei {{companyName}} wurde geändert: {{date}}, {{time}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>Ihre Buchung wurde geändert. Das ist der neue Stand.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: Ihr Termin wurde geändert. {{serviceName}} bei {{employeeName}}, {{dates}}.',
    },
    cancelled: {
      name: 'Absage',
      subject: 'Abgesagt: Ihre Buchung bei {{companyName}} am {{date}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>diese Buchung wurde abgesagt.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>Einen neuen Termin können Sie hier wählen: {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: {{serviceName}}, {{dates}}, ist abgesagt.',
    },
    completed: {
      name: 'Dankeschön',
      subject: 'Vielen Dank für Ihren Besuch bei {{companyName}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>vielen Dank für Ihren Besuch. Wir freuen uns auf ein Wiedersehen.</p><p>Ihren nächsten Termin buchen Sie hier: {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Danke für Ihren Besuch bei {{companyName}}. Bis bald!',
    },
    deleted: {
      name: 'Entfernte Buchung',
      subject: 'Ihre Buchung bei {{companyName}} am {{date}} wurde entfernt',
      email:
        '<p>Guten Tag {{customerName}},</p><p>wir haben diese Buchung aus unserem Kalender entfernt. Falls Sie das nicht erwartet haben, melden Sie sich bitte bei uns.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: Ihre Buchung ({{dates}}) wurde entfernt.',
    },
    today: {
      name: 'Erinnerung',
      subject: 'Erinnerung: {{serviceName}} am {{date}} um {{time}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>wir freuen uns, Sie bald zu sehen.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: 'Erinnerung von {{companyName}}: {{serviceName}} am {{date}} um {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Warteliste',
      subject: 'Sie stehen auf der Warteliste: {{serviceName}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>im Moment sind alle Plätze belegt, daher stehen Sie auf der Warteliste. Wir schreiben Ihnen, sobald Sie einen Platz haben.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: Sie stehen auf der Warteliste. {{serviceName}}, {{dates}}.',
    },
    waitingListPromoted: {
      name: 'Ein Platz ist frei',
      subject: 'Sie haben einen Platz: {{serviceName}} am {{date}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>ein Platz ist frei geworden, und er gehört Ihnen. Falls Sie nicht kommen können, geben Sie uns bitte Bescheid.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: Sie haben jetzt einen Platz. {{serviceName}}, {{dates}}.',
    },
    waitingListOffer: {
      name: 'Angebot eines freien Termins',
      subject: 'Bei {{companyName}} ist ein Termin frei: {{date}}, {{time}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>ein Termin, auf den Sie gewartet haben, ist frei geworden. Das Angebot gilt bis {{offerExpires}}.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: {{date}} um {{time}} ist frei. Buchen bis {{offerExpires}}: {{offerLink}}',
    },
    orderStatus: {
      name: 'Bestellstatus',
      subject: 'Bestellung {{orderNumber}}: {{orderStatus}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>Ihre Bestellung {{orderNumber}} hat jetzt den Status: <strong>{{orderStatus}}</strong><br>Gesamt: {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: Bestellung {{orderNumber}}, Status: {{orderStatus}}.',
    },
    registration: {
      name: 'Willkommen',
      subject: 'Willkommen bei {{companyName}}',
      email:
        '<p>Guten Tag {{customerName}},</p><p>vielen Dank für Ihre Registrierung.</p><p>Hier können Sie jederzeit buchen: {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Willkommen bei {{companyName}}. Buchen: {{bookingLink}}',
    },
  },
  failed: {
    create: 'Die Vorlage konnte nicht erstellt werden',
    update: 'Die Vorlage konnte nicht geändert werden',
    delete: 'Die Vorlage konnte nicht gelöscht werden',
    refresh: 'Die Vorlage wurde geändert, aber die Liste konnte nicht neu geladen werden',
  },
};
