export const moneyErrors = {
  REGISTER_NOT_OPEN:
    'Für Barzahlungen muss die Kasse geöffnet sein. Öffnen Sie zuerst die heutige Kasse.',
  REGISTER_NOT_OPEN_overnight:
    'Die Kasse eines früheren Tages ist noch geöffnet. Schließen Sie sie ab und öffnen Sie dann die heutige.',
  REGISTER_NOT_OPEN_closed: 'Diese Kasse ist nicht geöffnet.',
  REGISTER_ALREADY_OPEN: 'Die Kasse ist bereits geöffnet.',
  REGISTER_ALREADY_OPEN_overnight:
    'Die Kasse eines früheren Tages ist noch geöffnet. Schließen Sie sie zuerst ab.',
  REGISTER_ALREADY_OPEN_location: 'Schließen Sie zuerst die Kasse dieses Standorts ab.',
  INSUFFICIENT_CASH: 'So viel Bargeld ist nicht in der Kasse.',
  INSUFFICIENT_PAYMENT: 'Die Zahlung reicht nicht aus: Der gezahlte Betrag liegt unter der Summe.',
  OVERPAYMENT: 'Nur Bargeld darf den fälligen Betrag übersteigen.',
  OVERPAYMENT_balance: 'Das ist mehr, als noch offen ist.',
  OVERPAYMENT_price: 'Das ist mehr als der Rest des Preises.',
  NO_DEPOSIT: 'Für diesen Besuch liegt keine Anzahlung vor.',
  DEPOSIT_IN_USE:
    'Dieser Besuch ist noch zu bezahlen, daher lässt sich die Anzahlung nicht einbehalten.',
  NOT_FOR_SALE: '„{{name}}“ steht nicht zum Verkauf.',
  NOT_FOR_SALE_currency: '„{{name}}“ hat keinen Preis in dieser Währung. Geben Sie einen ein.',
  NOT_FOR_SALE_sold: '„{{name}}“ wurde bereits verkauft.',
  VOUCHER_REFUSED: 'Es gibt keine Geschenkkarte und keinen Coupon mit dem Code {{voucherCode}}.',
  VOUCHER_REFUSED_inactive: '{{voucherCode}} ist deaktiviert.',
  VOUCHER_REFUSED_unsold: '{{voucherCode}} wurde noch nicht verkauft.',
  VOUCHER_REFUSED_notYet: '{{voucherCode}} ist noch nicht gültig.',
  VOUCHER_REFUSED_expired: '{{voucherCode}} ist abgelaufen.',
  VOUCHER_REFUSED_usedUp: '{{voucherCode}} ist aufgebraucht.',
  VOUCHER_REFUSED_currency: '{{voucherCode}} gilt in einer anderen Währung.',
  VOUCHER_REFUSED_nothing:
    '{{voucherCode}} gilt für nichts, was in diesem Verkauf noch zu bezahlen ist.',
  VOUCHER_REFUSED_alone:
    '{{voucherCode}} ist nicht mit anderen Gutscheinen oder Rabatten kombinierbar.',
  VOUCHER_REFUSED_spent:
    '{{voucherCode}} wurde inzwischen eingelöst. Stornieren Sie zuerst diese Einlösung.',
  VOUCHER_REFUSED_notExpired:
    'Nur eine abgelaufene Geschenkkarte mit Guthaben lässt sich ausbuchen.',
  VOUCHER_IN_USE:
    'Dieser Gutschein ist verbucht und bleibt daher erhalten. Deaktivieren Sie ihn stattdessen.',
  TRANSACTION_SETTLED:
    'Nur ausstehende Transaktionen lassen sich ändern. Stornieren Sie diese stattdessen.',
  TRANSACTION_SETTLED_balance:
    'Diese Überweisung gehört zu einem Verkauf, ihr Betrag steht daher fest. Brechen Sie sie stattdessen ab.',
  ALREADY_REVERSED: 'Die Transaktion ist bereits storniert.',
  CANNOT_REVERSE: 'Diese Transaktion lässt sich nicht stornieren.',
  CANNOT_REVERSE_refunded:
    'Ein Teil dieses Verkaufs wurde erstattet. Erstatten Sie stattdessen den Rest.',
  CANNOT_REVERSE_settled:
    'Der offene Betrag dieses Verkaufs wurde inzwischen bezahlt. Stornieren Sie zuerst diese Zahlung oder erstatten Sie die Positionen.',
  CANNOT_REVERSE_depositUsed:
    'Die Anzahlung wurde inzwischen verrechnet oder erstattet. Stornieren Sie das zuerst.',
  CANNOT_REVERSE_line: 'Erstatten lässt sich nur, was von einer verkauften Position übrig ist.',
  TRANSACTION_HAS_INVOICE:
    'Zu dieser Transaktion gibt es eine Rechnung, daher ist eine Stornorechnung nötig.',
  TRANSACTION_HAS_INVOICE_pending:
    'Zu dieser Transaktion gibt es eine Rechnung oder einen Entwurf. Sie lässt sich daher weder ändern noch löschen. Brechen Sie sie stattdessen ab.',
  CANNOT_UNDO_STORNO: 'Das Storno lässt sich nicht zurücknehmen.',
  CANNOT_REVERSE_stripeAmount:
    'Das ist mehr, als von der Onlinezahlung übrig ist. Zahlen Sie es auf anderem Weg zurück.',
  CANNOT_REVERSE_stripeUnbooked:
    'Bei Stripe wurde bereits mehr erstattet. Erstatten Sie hier mindestens diesen Betrag.',
  CANNOT_UNDO_STORNO_stripe:
    'Das Geld wurde über Stripe erstattet, daher lässt sich das Storno nicht zurücknehmen.',
  VOUCHER_REFUSED_inShop: 'Pro Bestellung sind ein Coupon und eine Geschenkkarte möglich.',
  VOUCHER_REFUSED_held:
    '{{voucherCode}} ist für eine unbezahlte Bestellung im Shop reserviert. Bezahlen oder stornieren Sie zuerst diese Bestellung.',
  ORDER_REFUSED: 'Diese Bestellung ist bereits abgeschlossen.',
  ORDER_REFUSED_unpaid: 'Diese Bestellung ist noch nicht bezahlt.',
  ORDER_REFUSED_paid: 'Diese Bestellung ist bereits bezahlt. Sie lässt sich nur noch erstatten.',
  ORDER_REFUSED_open:
    'Die Bestellung {{number}} ist noch offen. Sie muss zuerst abgeschlossen oder storniert werden.',
  ORDER_REFUSED_closed: 'Onlinebestellungen sind nicht möglich. Bitte kontaktieren Sie uns.',
  ORDER_REFUSED_payment: 'Diese Zahlungsart wird nicht angeboten.',
  ORDER_REFUSED_tooMany:
    'Sie haben mehrere unbezahlte Bestellungen. Bitte holen Sie zuerst eine ab oder stornieren Sie eine.',
  ONLINE_PAYMENT_REFUSED: 'Onlinezahlungen sind im Moment nicht möglich.',
  ONLINE_PAYMENT_REFUSED_small: 'Dieser Betrag ist für eine Onlinezahlung zu klein.',
  ONLINE_PAYMENT_REFUSED_over: 'Diese Zahlung wird nicht mehr erwartet.',
  ONLINE_PAYMENT_REFUSED_method: 'Diese Installation verbindet sich auf anderem Weg mit Stripe.',
  ONLINE_PAYMENT_REFUSED_notFailed: 'Bei dieser Erstattung ist nichts mehr zu tun.',
  PAYMENT_PROVIDER_FAILED:
    'Der Zahlungsdienst ist nicht erreichbar. Bitte versuchen Sie es erneut.',
  PAYMENT_PROVIDER_FAILED_key: 'Stripe akzeptiert den hinterlegten Schlüssel nicht mehr.',
  PAYMENT_PROVIDER_FAILED_refused:
    'Stripe hat die Anfrage abgelehnt. Bitte versuchen Sie es später erneut.',
  ALREADY_PAID: 'Dieser Besuch ist bereits bezahlt.',
  APPOINTMENT_PAID: 'Für diesen Termin wurde Geld kassiert. Stornieren Sie zuerst die Zahlung.',
  CUSTOMER_OWES: 'Dieser Kunde hat einen offenen Betrag. Gleichen Sie ihn zuerst aus.',
};

export const moneyProblems = {
  oneThingPerLine:
    'Geben Sie je Position genau eine Leistung, ein Produkt oder einen Gutschein an.',
  applyCode: 'Lösen Sie diesen Code ein oder leeren Sie das Feld.',
  noItems: 'Fügen Sie mindestens eine Position hinzu.',
  customerForBalance: 'Wählen Sie den Kunden, der den Betrag schuldet.',
  locationCurrency: 'Dieser Standort nimmt diese Währung nicht an.',
  likeTheVisit: 'Das muss mit der Buchung übereinstimmen.',
  onlyToday: 'Bargeld wird an dem Tag erfasst, an dem es fließt.',
  codeInUse: 'Eine andere Geschenkkarte oder ein anderer Coupon hat bereits diesen Code.',
  voucherCode_one: 'Verwenden Sie mindestens {{count}} Buchstaben oder Ziffer.',
  voucherCode_other: 'Verwenden Sie mindestens {{count}} Buchstaben oder Ziffern.',
  priceAboveValue: 'Der Preis darf nicht höher sein als der Wert.',
  fixedOnceIssued: 'Das lässt sich nach der Ausstellung des Gutscheins nicht mehr ändern.',
  stripeKey: 'Geben Sie einen Geheimschlüssel ein. Er beginnt mit sk_ oder rk_.',
  stripeKeyRefused: 'Stripe akzeptiert diesen Schlüssel nicht.',
  stripeWebhookSecret: 'Geben Sie einen Signaturschlüssel ein. Er beginnt mit whsec_.',
  wholeForints: 'Geben Sie ganze Forint ein.',
};
