export const invoiceErrors = {
  SELLER_MISSING: 'Geben Sie zuerst unter „Rechnungsdaten“ die Daten des Unternehmens ein.',
  ALREADY_INVOICED: 'Zu dieser Transaktion gibt es bereits eine Rechnung oder einen Entwurf.',
  INVOICE_TIME_LIMIT:
    'Die Frist ist abgelaufen: Eine Rechnung lässt sich nur am Tag der Transaktion erstellen.',
  NOT_INVOICEABLE: 'Zu dieser Transaktion ist keine Rechnung möglich.',
  NOT_INVOICEABLE_kind: 'Rechnungen gibt es nur für Verkäufe und Einnahmen.',
  NOT_INVOICEABLE_reversed: 'Diese Transaktion wurde storniert, daher ist keine Rechnung möglich.',
  NOT_INVOICEABLE_empty:
    'Nichts davon gehört auf eine Rechnung: Trinkgeld und Restzahlungen stehen nie darauf.',
  NOT_INVOICEABLE_depositUsed: 'Diese Anzahlung ist bereits in der Schlussrechnung enthalten.',
  NO_CUSTOMER_EMAIL: 'Der Kunde hat keine E-Mail-Adresse, an die die Rechnung gehen könnte.',
  INVOICE_NUMBER_IN_USE:
    'Die Nummer {{number}} ist bereits vergeben. Ändern Sie das Nummernformat in den Rechnungseinstellungen.',
  INVOICE_STATE_REFUSED: 'Das ist bei dieser Rechnung nicht möglich.',
  INVOICE_STATE_REFUSED_issued:
    'Diese Rechnung ist ausgestellt. Sie lässt sich nur noch stornieren oder korrigieren.',
  INVOICE_STATE_REFUSED_unissued: 'Diese Rechnung ist noch nicht ausgestellt.',
  INVOICE_STATE_REFUSED_cancelled: 'Diese Rechnung wurde bereits storniert oder erstattet.',
  INVOICE_STATE_REFUSED_notCharge:
    'Das ist bei einer Stornorechnung oder Rechnungskorrektur nicht möglich.',
  INVOICE_STATE_REFUSED_notStorno: 'So lässt sich nur eine gültige Stornorechnung zurücknehmen.',
  INVOICE_STATE_REFUSED_stillReversed:
    'Die Transaktion ist noch storniert. Nehmen Sie das Storno unter „Finanzen“ zurück; dabei wird eine neue Rechnung ausgestellt.',
  INVOICE_STATE_REFUSED_deducted:
    'Diese Anzahlungsrechnung ist in einer Schlussrechnung verrechnet. Stornieren Sie zuerst die Schlussrechnung.',
  INVOICE_FILE_UNAVAILABLE: 'Diese Datei ist nicht verfügbar.',
  INVOICE_FILE_UNAVAILABLE_notReady:
    'Billingo hat das PDF noch nicht erstellt. Versuchen Sie es gleich noch einmal.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'EN 16931 erlaubt keine nicht steuerbaren Positionen neben anderen Positionen. Verwenden Sie das PDF.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'EN 16931 kann die Währung oder das Land dieser Rechnung nicht abbilden. Verwenden Sie das PDF.',
};

export const invoiceProblems = {
  numberFormat:
    'Verwenden Sie genau einen Zähler wie {NNNN} und dazu Datumsangaben, Buchstaben, Ziffern und - / . _',
  numberFormatRepeats: 'Dieses Format würde die Nummer einer früheren Rechnung wiederholen.',
  numberFormatInUse:
    'Ein anderer Rechnungssteller mit derselben Steuernummer verwendet dieses Format.',
  buyerVatNumber:
    'Für Reverse Charge und innergemeinschaftliche Lieferungen ist die USt-IdNr. des Empfängers nötig.',
  otherSale: 'Das gehört zu einem anderen Verkauf.',
};
