import type { Translation } from '#core/translation.ts';
import { crmErrors, crmProblems } from './de/crm.ts';
import { dataErrors, dataProblems } from './de/data.ts';
import { invoiceErrors, invoiceProblems } from './de/invoices.ts';
import { mailErrors, mailProblems } from './de/mail.ts';
import { moneyErrors, moneyProblems } from './de/money.ts';
import { planErrors, planProblems } from './de/plans.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  errors: {
    ...crmErrors,
    ...moneyErrors,
    ...planErrors,
    ...dataErrors,
    ...invoiceErrors,
    ...mailErrors,
    INVALID_INPUT: 'Einige Felder müssen korrigiert werden.',
    MALFORMED_REQUEST:
      'Die Anfrage konnte nicht gelesen werden. Senden Sie ein JSON-Objekt als application/json an eine gültige Adresse.',
    INVALID_CODE: 'Ungültiger oder abgelaufener Bestätigungscode',
    INVALID_CODE_wrong: 'Ungültiger Code. Verbleibende Versuche: {{attemptsLeft}}',
    INVALID_INVITATION:
      'Diese Einladung ist abgelaufen oder wurde bereits verwendet. Bitten Sie um eine neue.',
    TOO_MANY_ATTEMPTS: 'Zu viele Versuche. Fordern Sie einen neuen Code an.',
    UNAUTHORIZED: 'Melden Sie sich an, um fortzufahren.',
    INVALID_CREDENTIALS: 'E-Mail oder Passwort ist falsch',
    FORBIDDEN: 'Dazu fehlt Ihnen die Berechtigung.',
    FORBIDDEN_ownCalendar: 'Sie dürfen nur Ihre eigenen Termine buchen und ändern.',
    FORBIDDEN_grant: 'Sie können keine Rechte vergeben oder entziehen, die Sie selbst nicht haben.',
    FORBIDDEN_colleague:
      'Diese Person hat Rechte, die Sie nicht haben. Sie können ihren Zugang daher nicht ändern.',
    FORBIDDEN_adminOnly: 'Das darf nur ein Admin.',
    FORBIDDEN_ownPassword: 'Ihr eigenes Passwort ändern Sie in Ihrem Profil.',
    CROSS_SITE_REQUEST: 'Die Anfrage kam von einer anderen Website und wurde abgelehnt.',
    SIGNUP_CLOSED: 'Diese Installation nimmt keine neuen Unternehmen auf.',
    NOT_FOUND: 'Eintrag nicht gefunden',
    COMPANY_NOT_FOUND: 'Unternehmen nicht gefunden',
    USER_NOT_FOUND: 'Benutzer nicht gefunden',
    STALE_RECORD:
      'Jemand hat dies inzwischen geändert. Sehen Sie sich die neue Fassung an und versuchen Sie es dann erneut.',
    IDEMPOTENCY_KEY_REUSED:
      'Ein früherer Versuch mit anderen Angaben wurde bereits ausgeführt. Prüfen Sie sein Ergebnis, bevor Sie es erneut versuchen.',
    COMPANY_ALREADY_REGISTERED: 'Das Unternehmen ist bereits registriert',
    USER_ALREADY_REGISTERED: 'Der Benutzer ist bereits registriert',
    COMPANY_CHOICE_REQUIRED: 'Sie arbeiten in mehreren Unternehmen. Wählen Sie eines aus.',
    SETUP_ALREADY_DONE: 'Das Unternehmen ist bereits eingerichtet.',
    EMPLOYEE_EMAIL_IN_USE: 'Es gibt bereits einen Mitarbeiter mit dieser E-Mail-Adresse.',
    EMPLOYEE_INACTIVE:
      'Inaktive Mitarbeiter können sich nicht anmelden. Aktivieren Sie die Person zuerst.',
    ADMIN_CATEGORY_FIXED: 'Die Gruppe „Admin“ lässt sich weder ändern noch löschen.',
    CATEGORY_NAME_IN_USE: 'Es gibt bereits eine Berechtigungsgruppe mit diesem Namen.',
    LAST_ADMIN: 'Der letzte Admin kann nicht entfernt oder herabgestuft werden.',
    STRANDS_BOOKINGS:
      'Anstehende Termine, die dadurch außerhalb der Arbeitszeit liegen: {{total}}.',
    REVENUE_TYPE_BUILT_IN: 'Eine vorgegebene Erlösart lässt sich umbenennen, aber nicht löschen.',
    LAST_LOCATION: 'Der einzige Standort kann nicht gelöscht werden.',
    STRANDS_BOOKINGS_resource:
      'Anstehende Buchungen, denen diese Ressource fehlen würde: {{total}}.',
    LOCATION_HAS_EMPLOYEES:
      'Geben Sie diesen Mitarbeitern zuerst einen anderen Hauptstandort: {{names}}.',
    EMAIL_IN_USE: 'Es gibt bereits einen Kunden mit dieser E-Mail-Adresse.',
    PHONE_IN_USE: 'Diese Telefonnummer wird bereits verwendet.',
    HAS_FUTURE_BOOKINGS: 'Die anstehenden Termine müssen zuerst verschoben oder abgesagt werden.',
    PRODUCT_UNIT_IN_USE:
      'Diese Leistungen messen das Produkt in seiner jetzigen Einheit. Entfernen Sie es zuerst dort: {{names}}.',
    PRODUCT_UNIT_IN_USE_stock:
      'Das Produkt ist in seiner jetzigen Einheit auf Lager oder bestellt. Bringen Sie den Bestand zuerst auf null oder legen Sie ein neues Produkt an.',
    INSUFFICIENT_STOCK: 'Bestand reicht nicht aus: {{name}}. Verfügbar: {{available, number}}.',
    STOCK_MODE_REQUIRED:
      'Die Lagerverwaltung ist ausgeschaltet. Schalten Sie sie in den Unternehmenseinstellungen ein.',
    STOCK_MODE_REQUIRED_advanced:
      'Dafür ist die erweiterte Lagerverwaltung nötig. Schalten Sie sie in den Unternehmenseinstellungen ein.',
    STOCK_NOT_TRACKED:
      'Für „{{name}}“ wird kein Bestand geführt. Schalten Sie das zuerst im Produkt ein.',
    PRODUCT_HAS_STOCK: 'Der Bestand dieses Produkts muss zuerst verkauft oder ausgebucht werden.',
    LOCATION_HAS_STOCK:
      'Der Bestand an diesem Standort muss zuerst umgelagert oder ausgebucht werden: {{names}}.',
    INVENTORY_STATUS: 'Diese Inventur ist bereits abgeschlossen oder abgebrochen.',
    INVENTORY_STATUS_draft: 'Starten Sie zuerst die Inventur.',
    INVENTORY_STATUS_in_progress: 'Diese Inventur wurde bereits gestartet.',
    INVENTORY_STATUS_doubtful:
      'Der Bestand hat sich beim Scannen geändert. Zählen Sie diese Produkte neu: {{names}}.',
    INVENTORY_STATUS_another:
      'An diesem Standort läuft die Zählung „{{name}}“. Schließen oder brechen Sie sie zuerst ab.',
    PURCHASE_ORDER_STATUS: 'Diese Bestellung ist nicht mehr offen.',
    PURCHASE_ORDER_STATUS_draft:
      'Diese Bestellung ist noch ein Entwurf. Markieren Sie sie zuerst als bestellt.',
    PURCHASE_ORDER_STATUS_placed:
      'Diese Bestellung wurde aufgegeben und lässt sich nicht mehr ändern.',
    HAS_OPEN_ORDERS:
      'Diese Lieferantenbestellungen müssen zuerst angenommen oder storniert werden: {{numbers}}.',
    QUANTITY_BELOW_USAGE:
      'Die Gesamtmenge darf nicht unter der aktuell genutzten Menge liegen ({{minimum}}).',
    ALREADY_ASSIGNED: 'Dieser Mitarbeiter ist der Ressource bereits zugeordnet.',
    SLOT_UNAVAILABLE: 'Diese Zeit ist nicht verfügbar.',
    SLOT_UNAVAILABLE_taken: 'Diese Zeit ist bereits belegt.',
    SLOT_UNAVAILABLE_resource: '„{{name}}“ ist zu dieser Zeit nicht frei.',
    SLOT_UNAVAILABLE_period:
      'Der Buchungszeitraum „{{name}}“ reserviert diese Zeit für andere Leistungen oder Kunden.',
    SLOT_UNAVAILABLE_notOnline: 'Diese Zeit ist nicht online buchbar.',
    SLOT_UNAVAILABLE_places: 'Zu dieser Zeit sind an diesem Standort alle Plätze belegt.',
    APPOINTMENT_NOT_STARTED: 'Dieser Termin hat noch nicht begonnen.',
    NOT_BOOKABLE_occasions_one: '„{{name}}“ wird als Serie von {{count}} Termin gebucht.',
    NOT_BOOKABLE_occasions_other: '„{{name}}“ wird als Serie von {{count}} Terminen gebucht.',
    SLOT_UNAVAILABLE_outsideHours: 'Diese Zeit liegt außerhalb der Arbeitszeit.',
    SLOT_UNAVAILABLE_offGrid: 'Das ist keine der angebotenen Startzeiten.',
    SLOT_UNAVAILABLE_tooSoon: 'Diese Zeit ist für eine Onlinebuchung zu kurzfristig.',
    SLOT_UNAVAILABLE_tooFar: 'Diese Zeit liegt für eine Onlinebuchung zu weit in der Zukunft.',
    CUSTOMER_CLASH: 'Dieser Kunde hat zu dieser Zeit bereits eine andere Buchung.',
    START_IN_PAST: 'Ein Datum in der Vergangenheit ist nicht möglich.',
    NOT_BOOKABLE: '„{{name}}“ ist nicht buchbar.',
    NOT_BOOKABLE_elsewhere: '„{{name}}“ wird an diesem Standort nicht angeboten.',
    NOT_BOOKABLE_otherEmployee: 'Dieser Mitarbeiter bietet „{{name}}“ nicht an.',
    ALREADY_REGISTERED: 'Bereits für diese Veranstaltung angemeldet.',
    MESSAGE_NOT_RESENT: 'Nur Nachrichten an bestehende Kunden lassen sich erneut senden.',
    MESSAGE_NOT_RESENT_queued: 'Diese Nachricht wartet noch auf den Versand.',
    MESSAGE_NOT_RESENT_outdated:
      'Die Buchung wurde inzwischen geändert oder ist vorbei. Die Nachricht wäre irreführend.',
    SMS_OFF:
      'SMS ist nicht eingeschaltet. Wählen Sie unter „Unternehmen“, „SMS-System“ eine Versandart.',
    DEVICE_ACTIVE: 'Dieses Telefon ist aktiv. Deaktivieren Sie es zuerst.',
    EVENT_FULL: 'Die Veranstaltung ist ausgebucht.',
    OCCURRENCE_CLOSED: 'Dieser Termin ist abgesagt.',
    STATUS_REFUSED: 'Der Teilnehmer kann diesen Status nicht erhalten.',
    STATUS_REFUSED_noSeat: 'Diese Person hat an diesem Termin keinen Platz.',
    STATUS_REFUSED_notStarted: 'Dieser Termin hat noch nicht begonnen.',
    STATUS_REFUSED_seatFree: 'Es ist ein Platz frei, Warten ist also nicht nötig.',
    STATUS_REFUSED_noWaitingList: 'Für diese Veranstaltung gibt es keine Warteliste.',
    NOT_BOOKABLE_dedicated: '„{{name}}“ ist ausgewählten Kunden vorbehalten.',
    STRANDS_BOOKINGS_occurrences:
      'Veranstaltungstermine, die dadurch außerhalb der Arbeitszeit liegen: {{total}}.',
    HAS_FUTURE_BOOKINGS_occurrences:
      'Diese Veranstaltungstermine müssen zuerst verschoben oder abgesagt werden.',
    HAS_FUTURE_BOOKINGS_participant: 'Sagen Sie zuerst die Teilnahme an diesen Veranstaltungen ab.',
    APPOINTMENT_NOT_ACTIVE: 'Dieser Termin ist bereits abgesagt oder abgeschlossen.',
    CANCELLATION_DEADLINE_PASSED:
      'Für eine Online-Absage ist es zu spät. Bitte kontaktieren Sie uns.',
    CANCELLATION_DEADLINE_PASSED_move:
      'Zum Online-Verschieben ist es zu spät. Bitte kontaktieren Sie uns.',
    SLOT_UNAVAILABLE_offerOver:
      'Dieses Angebot ist abgelaufen. Sie stehen weiterhin auf der Warteliste.',
    REVIEW_TOO_EARLY: 'Eine Bewertung können Sie nach Ihrem Besuch schreiben.',
    TOO_MANY_OPEN_BOOKINGS_waiting_one:
      'Sie warten bereits auf {{count}} Termin. Bitte kontaktieren Sie uns.',
    TOO_MANY_OPEN_BOOKINGS_waiting_other:
      'Sie warten bereits auf {{count}} Termine. Bitte kontaktieren Sie uns.',
    TOO_MANY_OPEN_BOOKINGS_one:
      'Sie haben bereits {{count}} anstehende Onlinebuchung. Für weitere kontaktieren Sie uns bitte.',
    TOO_MANY_OPEN_BOOKINGS_other:
      'Sie haben bereits {{count}} anstehende Onlinebuchungen. Für weitere kontaktieren Sie uns bitte.',
    ONLINE_BOOKING_REFUSED: 'Diese Buchung ist online nicht möglich. Bitte kontaktieren Sie uns.',
    ONLINE_BOOKING_REFUSED_registeredOnly: 'Bitte melden Sie sich an, um dies zu buchen.',
    PAYLOAD_TOO_LARGE: 'Die Anfrage ist zu groß.',
    PAYLOAD_TOO_LARGE_upload: 'Datei zu groß: Hochladen lassen sich höchstens {{megabytes}} MB.',
    TOO_MANY_REQUESTS: 'Zu viele Anfragen. Versuchen Sie es in {{retryAfterSeconds}} s erneut.',
    TOO_MANY_RESENDS:
      'Der Code kann nicht noch einmal gesendet werden. Bitte beginnen Sie von vorn.',
    INTERNAL_ERROR: 'Auf dem Server ist ein Fehler aufgetreten. Bitte versuchen Sie es erneut.',
    DATABASE_UNAVAILABLE:
      'Die Datenbank ist im Moment nicht erreichbar. Bitte versuchen Sie es erneut.',
    NETWORK:
      'Der Server ist nicht erreichbar. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.',
    ALREADY_WAITING: 'Diese Person steht für diese Leistung schon auf der Warteliste.',
    SLOT_UNAVAILABLE_unassigned: '„{{name}}“ ist anderen Mitarbeitern zugeordnet.',
    OTHER_SECRET:
      'Dies wurde mit einem anderen geheimen Schlüssel dieser Installation gespeichert und ist daher nicht lesbar. Geben Sie es erneut ein, oder bitten Sie den Betreiber, den alten Schlüssel wieder einzusetzen.',
    INVALID_INPUT_missing: 'Pflichtangaben fehlen',
    UNAUTHORIZED_noToken: 'Kein Anmeldetoken. Melden Sie sich an, um fortzufahren.',
    UNAUTHORIZED_noPhoneToken: 'Für API-Aufrufe der SMS-App ist ein Token nötig',
    NOT_FOUND_link: 'Dieser Link ist unvollständig oder nicht mehr gültig.',
  },
  validation: {
    ...crmProblems,
    ...moneyProblems,
    ...planProblems,
    ...dataProblems,
    ...invoiceProblems,
    ...mailProblems,
    required: 'Dies ist ein Pflichtfeld.',
    invalid: 'Dieser Wert ist ungültig.',
    wrongType: 'Der Wert muss vom Typ {{expected}} sein.',
    wholeNumber: 'Geben Sie eine ganze Zahl ein.',
    number: 'Geben Sie eine Zahl ein.',
    oneOf: 'Wählen Sie einen dieser Werte: {{options}}.',
    tooShort_one: 'Geben Sie mindestens {{count}} Zeichen ein.',
    tooShort_other: 'Geben Sie mindestens {{count}} Zeichen ein.',
    tooLong_one: 'Geben Sie höchstens {{count, number}} Zeichen ein.',
    tooLong_other: 'Geben Sie höchstens {{count, number}} Zeichen ein.',
    tooSmall: 'Geben Sie mindestens {{minimum, number(maximumFractionDigits: 6)}} ein.',
    tooBig: 'Geben Sie höchstens {{maximum, number(maximumFractionDigits: 6)}} ein.',
    tooFew: 'Wählen Sie mindestens {{minimum}} aus.',
    tooMany: 'Wählen Sie höchstens {{maximum}} aus.',
    controlCharacter: 'Der Text enthält ein Zeichen, das sich nicht speichern lässt.',
    unknownRecord: 'Dieser Eintrag existiert nicht oder wurde gelöscht.',
    sameRecord: 'Wählen Sie einen anderen Eintrag.',
    id: 'Das ist keine gültige ID.',
    email: 'Geben Sie eine gültige E-Mail-Adresse ein.',
    phone: 'Geben Sie eine gültige Telefonnummer ein.',
    password:
      'Verwenden Sie 8 bis 100 Zeichen mit Groß- und Kleinbuchstaben, einer Ziffer und einem Sonderzeichen, ohne Leerzeichen.',
    passwordMatch: 'Die Passwörter stimmen nicht überein.',
    noRight: 'Ihnen fehlt die Berechtigung, dies zu ändern.',
    categoryName: 'Wählen Sie einen Namen, den keine andere Gruppe hat.',
    otherCategory: 'Wählen Sie eine andere Gruppe.',
    wrongPassword: 'Das ist nicht Ihr aktuelles Passwort.',
    code: 'Der Code hat genau 5 Ziffern.',
    date: 'Geben Sie ein gültiges Datum ein (JJJJ-MM-TT).',
    instant:
      'Geben Sie Datum und Uhrzeit mit Zeitverschiebung ein, z. B. 2030-05-06T10:00:00+02:00.',
    wallTime: 'Geben Sie eine Uhrzeit ein, z. B. 14:30.',
    website: 'Geben Sie eine Webadresse ein, z. B. example.com.',
    vatCountry: 'Wählen Sie ein EU-Land oder Nordirland.',
    vatNumber: 'Geben Sie die Buchstaben und Ziffern der USt-IdNr. ein.',
    hungarianTaxNumber:
      'Prüfen Sie die Ziffern. Eine ungarische Steuernummer sieht so aus: 12345676-2-42.',
    notInList: 'Der Standard muss zur Auswahl gehören.',
    notOfCompany:
      'Wählen Sie nur aus dem, was das Unternehmen nutzt, oder ergänzen Sie es zuerst in den Unternehmenseinstellungen.',
    timeZone: 'Wählen Sie eine Zeitzone, z. B. Europe/Berlin.',
    country: 'Wählen Sie ein Land (zweistelliger Code, z. B. DE).',
    currency: 'Wählen Sie eine Währung (Code in Kleinbuchstaben, z. B. eur).',
    color: 'Geben Sie eine Farbe ein, z. B. #027be3.',
    imageSize: 'Das Bild ist zu groß: Wählen Sie eines unter 10 MB.',
    imageType:
      'Ungültiger Bildtyp: Wählen Sie eine vollständige JPEG-, PNG-, WebP-, GIF- oder AVIF-Datei.',
    imagePixels_one: 'Das Bild hat mehr als {{count}} Megapixel.',
    imagePixels_other: 'Das Bild hat mehr als {{count}} Megapixel.',
    amount: 'Das ist kein gültiger Betrag.',
    price: 'Geben Sie einen Preis über 0 ein.',
    twoDecimals: 'Verwenden Sie höchstens zwei Nachkommastellen.',
    endAfterStart: 'Das Ende muss nach dem Beginn liegen.',
    overlap: 'Zeiträume an einem Tag dürfen sich nicht überschneiden.',
    noOpenDay: 'Öffnen Sie an mindestens einem Tag.',
    repeatedDate: 'Dieses Datum ist doppelt aufgeführt.',
    slug: 'Verwenden Sie Buchstaben ohne Umlaute und Akzente, Ziffern und einzelne Bindestriche.',
    slugTaken: 'Diese Adresse gehört einem anderen Unternehmen.',
    oneOccasion: 'Diese Leistung wird Termin für Termin einzeln gebucht.',
    pastDate: 'Das Datum darf nicht in der Vergangenheit liegen.',
    afterToday: 'Wählen Sie ein Datum nach heute.',
    futureDate: 'Das Datum darf nicht in der Zukunft liegen.',
    rangeTooLong_one: 'Fragen Sie höchstens {{count}} Tag auf einmal ab.',
    rangeTooLong_other: 'Fragen Sie höchstens {{count}} Tage auf einmal ab.',
    aboveZero: 'Geben Sie eine Zahl über 0 ein.',
    threeDecimals: 'Verwenden Sie höchstens drei Nachkommastellen.',
    listedTwice: 'Dieser Eintrag ist doppelt aufgeführt.',
    alreadyAssigned: 'Dies ist der Ressource bereits zugeordnet.',
    locationOrCurrency: 'Wählen Sie einen Standort oder eine andere Währung.',
    standardVatRate: 'Die reguläre USt.-Kategorie braucht einen Satz über 0.',
    untaxedVatRate: 'In dieser USt.-Kategorie ist der Satz 0.',
    notForMovement: 'Lassen Sie das Feld bei diesem Bewegungstyp leer.',
    alreadyDelivered: 'Diese Ware wurde mit diesem Lieferschein bereits als {{number}} eingebucht.',
    documentRequired:
      'Geben Sie die Nummer eines Lieferscheins, einer Rechnung oder eines anderen Belegs ein.',
    batchRequired: 'Dieses Produkt wird nach Chargen geführt. Geben Sie die Chargennummer ein.',
    aboveMinimum: 'Der Höchstbestand muss über dem Mindestbestand liegen.',
    inactiveSupplier: 'Dieser Lieferant ist inaktiv.',
    unknownBarcode: 'Kein Produkt hat diesen Barcode.',
    notOfOrder: 'Das weicht von der Bestellung ab.',
    totalTooBig: 'Die Summe ist zu hoch.',
    sixDecimals: 'Verwenden Sie höchstens sechs Nachkommastellen.',
    needsContact:
      'Für eine Benachrichtigung ist eine gültige E-Mail-Adresse oder Telefonnummer nötig.',
    brokenKeyword: 'Ein Platzhalter braucht auf jeder Seite zwei geschweifte Klammern: {{names}}',
    unknownKeyword: 'Für diese Nachrichtenart gibt es keinen Platzhalter {{names}}.',
    templateName: 'Eine andere Vorlage hat bereits diesen Namen.',
    oneRegistration: 'Es kann nur eine Registrierungsvorlage geben.',
    quietHours: 'Beginn und Ende der Ruhezeit dürfen nicht gleich sein.',
    accountSid: 'Eine Account-SID besteht aus AC und 32 weiteren Zeichen.',
    senderName:
      'Verwenden Sie bis zu 11 Buchstaben ohne Umlaute, Ziffern oder Leerzeichen, davon mindestens einen Buchstaben.',
    noPrepaid: 'Prepaid-SMS werden auf dieser Installation nicht angeboten.',
    barcodeInUse: 'Ein anderes Produkt hat bereits diesen Barcode.',
    categoryExists: 'Es gibt bereits eine Kategorie mit diesem Namen.',
    lastLocation: '{{name}} wird sonst nirgends angeboten und braucht einen Standort.',
    notServiceEmployee: 'Dieser Mitarbeiter bietet die Leistung nicht an.',
    depositPercent: 'Geben Sie einen Prozentsatz über 0 und unter 100 ein.',
    amountOrPercent: 'Geben Sie einen Betrag oder einen Prozentsatz an, nicht beides.',
    depositAbovePrice: 'Die Anzahlung darf nicht höher sein als der Preis.',
    sharePerOccasion: 'Geben Sie für jeden Termin einen Anteil an.',
    sharesMakeHundred: 'Die Anteile müssen zusammen 100 % ergeben.',
    sharesMakePrice: 'Die Beträge müssen zusammen den Preis ergeben.',
    processingInside: 'Die Einwirkzeit muss innerhalb der Dauer beginnen und enden.',
    visitTooLong: 'Ein Termin dauert höchstens 12 Stunden.',
    priceType: 'Diesen Preis gibt es für diese Leistung nicht.',
    customerOrGuest: 'Wählen Sie einen Kunden oder geben Sie den Namen eines Gastes ein.',
    changedMeanwhile: 'Jemand anderes hat dies inzwischen geändert.',
    changedTo: 'Jemand anderes hat dies inzwischen geändert. Jetzt steht dort: {{text}}',
    ownEmail: 'Ihre eigene E-Mail-Adresse ändern Sie in Ihrem Profil.',
  },
};
