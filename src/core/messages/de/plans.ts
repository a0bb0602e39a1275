export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'Das Abo ist abgelaufen. Sie können weiterhin alles lesen und exportieren; für Änderungen verlängern Sie es.',
  LOCATION_LIMIT:
    'Die Zahl aktiver Standorte ist im Abo auf {{allowed}} begrenzt. Fügen Sie zuerst unter „Abo“ einen hinzu.',
  LOCATION_LIMIT_ordered:
    'Die Zahl aktiver Standorte ist im noch unbezahlten Zeitraum auf {{allowed}} begrenzt. Brechen Sie den Kauf zuerst unter „Abo“ ab.',
  PURCHASE_REFUSED:
    'Hier lässt sich nichts online kaufen. Wenden Sie sich an den Betreiber dieser Installation.',
  PURCHASE_REFUSED_inactive: 'Dafür ist ein laufendes Abo nötig. Schließen Sie zuerst eines ab.',
  PURCHASE_REFUSED_nothing: 'Fügen Sie einen Standort oder den KI-Assistenten hinzu.',
  PURCHASE_REFUSED_noSms: 'Diese Installation bietet keine Prepaid-SMS an.',
  PURCHASE_REFUSED_busy:
    'Gerade wurde eine andere Zahlung begonnen. Schließen oder brechen Sie diese zuerst ab.',
  PURCHASE_REFUSED_changed:
    'Der Preis hat sich gerade geändert. Prüfen Sie ihn und versuchen Sie es erneut.',
  PURCHASE_REFUSED_justPaid:
    'Ihre frühere Zahlung ist soeben eingegangen. Prüfen Sie, ob Sie diese hier noch möchten.',
  PURCHASE_REFUSED_provider:
    'Zahlungsfehler: Stripe hat nicht wie erwartet geantwortet. Versuchen Sie es später erneut.',
  BILLING_DATA_MISSING: 'Vor der Zahlung werden Rechnungsdaten benötigt.',
  AI_UNAVAILABLE: 'Auf dieser Installation ist kein KI-Modell eingerichtet.',
  AI_UNAVAILABLE_notSubscribed: 'Der KI-Assistent ist im Abo nicht enthalten.',
  AI_FAILED: 'Das Modell war nicht erreichbar. Versuchen Sie es später erneut.',
  AI_FAILED_cancelled: 'Die Anfrage wurde abgebrochen.',
  AI_FAILED_timeout: 'Das Modell hat nicht rechtzeitig geantwortet.',
  AI_FAILED_busy: 'Das Modell ist ausgelastet. Versuchen Sie es in einer Minute erneut.',
  AI_FAILED_settings:
    'Der Anbieter des Modells hat die Anfrage abgelehnt. Informieren Sie den Betreiber dieser Installation.',
  AI_FAILED_declined: 'Das Modell hat diese Anfrage abgelehnt.',
  AI_FAILED_tooLong: 'Die Antwort wurde zu lang. Versuchen Sie es mit einem kürzeren Text.',
  AI_FAILED_malformed:
    'Die Antwort des Modells war nicht verwendbar. Versuchen Sie es erneut oder formulieren Sie die Anfrage um.',
  TOO_MANY_REQUESTS_ai: 'Das Unternehmen hat seine KI-Anfragen für heute aufgebraucht.',
};

export const planProblems = {
  locationsInUse_one:
    'Sie haben {{count}} aktiven Standort. Wählen Sie so viele oder deaktivieren Sie zuerst einen.',
  locationsInUse_other:
    'Sie haben {{count}} aktive Standorte. Wählen Sie so viele oder deaktivieren Sie zuerst einen.',
  topUpAmount: 'Geben Sie einen Betrag von 10 € bis 1.000 € ein.',
  adminEmail: 'Diese E-Mail-Adresse wird bereits von Ihrem Admin-Konto verwendet',
  noEmployee: 'Bitte fügen Sie mindestens einen Mitarbeiter hinzu',
  servicesOrEvents: 'Wählen Sie Leistungen, Veranstaltungen oder beides.',
  hoursPerDay: 'Geben Sie mehr als 0 und höchstens 24 Stunden ein.',
  noVatNumber:
    'Geben Sie die Nummer ein. Wenn Sie keine haben, wählen Sie oben „Manuell“ oder „Später“.',
  noDraft:
    'Es gibt keine Daten zum Fortfahren. Fragen Sie den Assistenten oder gehen Sie zurück und wählen Sie einen anderen Weg.',
  nothingToSave: 'Es gibt keine Daten zum Speichern.',
};
