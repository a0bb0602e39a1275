export const dataErrors = {
  FORBIDDEN_apiKey:
    'Mit einem API-Schlüssel ist das nicht möglich. Dafür muss eine Person angemeldet sein.',
  IMPORT_UNREADABLE: 'Das ist keine CSV-, XLSX- oder vCard-Datei.',
  IMPORT_UNREADABLE_empty: 'Diese Datei enthält keine Zeilen zum Importieren.',
  IMPORT_UNREADABLE_oldExcel:
    'Das ist eine alte oder passwortgeschützte Excel-Datei. Speichern Sie sie ohne Passwort als XLSX oder CSV.',
  IMPORT_UNREADABLE_workbook:
    'Diese Arbeitsmappe ist beschädigt oder keine XLSX-Datei. Speichern Sie sie erneut als XLSX oder CSV.',
  IMPORT_UNREADABLE_quote:
    'Ein Anführungszeichen in oder nach Zeile {{line}} wird nicht geschlossen.',
  IMPORT_UNREADABLE_vcard:
    'Eine vCard-Datei enthält Personen. Importieren Sie sie als Kunden oder Leads.',
  IMPORT_UNREADABLE_sheet: 'Diese Arbeitsmappe hat kein ausgefülltes Blatt namens „{{name}}“.',
  IMPORT_UNREADABLE_headerRow: 'Zeile {{line}} ist leer und kann daher nicht die Kopfzeile sein.',
  IMPORT_UNCLEAR: 'Es wurde nichts importiert, weil die Datei diese Frage offenlässt: {{question}}',
  IMPORT_UNCLEAR_columns:
    'Keine Spalte wurde erkannt als: {{names}}. Geben Sie an, welche Spalte es ist.',
  IMPORT_UNCLEAR_noLocation: 'Legen Sie zuerst einen Standort an.',
  EXPORT_TOO_LARGE_one:
    'Diese Liste hat mehr als {{count, number}} Zeile. Grenzen Sie sie mit einem Filter ein.',
  EXPORT_TOO_LARGE_other:
    'Diese Liste hat mehr als {{count, number}} Zeilen. Grenzen Sie sie mit einem Filter ein.',
  IMPORT_BUSY: 'Es läuft bereits ein Import. Warten Sie, bis er fertig ist.',
  IMPORT_TOUCHED:
    'Dieser Import lässt sich nicht rückgängig machen. Seitdem geänderte oder verwendete Einträge: {{total}}.',
  IMPORT_TOUCHED_named:
    'Dieser Import lässt sich nicht rückgängig machen. Seitdem geänderte oder verwendete Einträge: {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'Die Datei ist größer als {{maximum}} MB. Teilen Sie sie auf.',
  IMPORT_TOO_LARGE_unpacked:
    'Entpackt ist die Arbeitsmappe größer als {{maximum}} MB. Speichern Sie sie als CSV oder teilen Sie sie auf.',
  IMPORT_TOO_LARGE_rows_one: 'Die Datei hat mehr als {{count, number}} Zeile. Teilen Sie sie auf.',
  IMPORT_TOO_LARGE_rows_other:
    'Die Datei hat mehr als {{count, number}} Zeilen. Teilen Sie sie auf.',
  IMPORT_TOO_LARGE_columns_one: 'Die Datei hat mehr als {{count}} Spalte.',
  IMPORT_TOO_LARGE_columns_other: 'Die Datei hat mehr als {{count}} Spalten.',
  CATEGORY_HAS_KEYS:
    'Widerrufen Sie zuerst die API-Schlüssel, die diese Gruppe verwenden: {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'Ein Unternehmen kann höchstens {{count}} Webhook haben.',
  TOO_MANY_WEBHOOKS_other: 'Ein Unternehmen kann höchstens {{count}} Webhooks haben.',
  WEBHOOK_OFF: 'Dieser Webhook ist ausgeschaltet. Schalten Sie ihn zuerst ein.',
};

export const dataProblems = {
  json: 'Der Wert muss JSON sein.',
  unknownColumn: 'Die Datei hat keine Spalte namens „{{name}}“.',
  companyName: 'Geben Sie den Namen des Unternehmens genau wie angezeigt ein.',
  webhookUrl:
    'Geben Sie eine Adresse ein, die mit https:// oder http:// beginnt und weder Benutzername noch Passwort enthält.',
  privateHost:
    'Diese Adresse liegt in einem privaten Netzwerk, das diese Installation nicht aufruft.',
};
