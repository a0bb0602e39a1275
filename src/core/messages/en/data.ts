export const dataErrors = {
  FORBIDDEN_apiKey: 'An API key cannot do this. It takes a person who is signed in.',
  IMPORT_UNREADABLE: 'This is not a CSV, XLSX or vCard file.',
  IMPORT_UNREADABLE_empty: 'This file has no rows to import.',
  IMPORT_UNREADABLE_oldExcel:
    'This is an old or a password-protected Excel file. Save it as XLSX or CSV, without a password.',
  IMPORT_UNREADABLE_workbook:
    'This workbook is damaged, or is not an XLSX file. Save it again as XLSX or CSV.',
  IMPORT_UNREADABLE_quote: 'A quotation mark in or after row {{line}} is never closed.',
  IMPORT_UNREADABLE_vcard: 'A vCard file holds people. Import it as customers or leads.',
  IMPORT_UNREADABLE_sheet: 'This workbook has no filled sheet called “{{name}}”.',
  IMPORT_UNREADABLE_headerRow: 'Row {{line}} is empty, so it cannot be the header.',
  IMPORT_UNCLEAR: 'Nothing was imported, because the file leaves this open: {{question}}',
  IMPORT_UNCLEAR_columns: 'No column was recognised as: {{names}}. Say which column it is.',
  IMPORT_UNCLEAR_noLocation: 'Add a location first.',
  EXPORT_TOO_LARGE_one: 'This list has more than {{count, number}} row. Narrow it with a filter.',
  EXPORT_TOO_LARGE_other:
    'This list has more than {{count, number}} rows. Narrow it with a filter.',
  IMPORT_BUSY: 'An import is running. Wait until it has finished.',
  IMPORT_TOUCHED:
    'This import cannot be undone. Its records that have been changed or used since: {{total}}.',
  IMPORT_TOUCHED_named:
    'This import cannot be undone. Its records that have been changed or used since: {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'The file is larger than {{maximum}} MB. Split it into several.',
  IMPORT_TOO_LARGE_unpacked:
    'Unpacked, the workbook is larger than {{maximum}} MB. Save it as CSV, or split it.',
  IMPORT_TOO_LARGE_rows_one: 'The file has more than {{count, number}} row. Split it into several.',
  IMPORT_TOO_LARGE_rows_other:
    'The file has more than {{count, number}} rows. Split it into several.',
  IMPORT_TOO_LARGE_columns_one: 'The file has more than {{count}} column.',
  IMPORT_TOO_LARGE_columns_other: 'The file has more than {{count}} columns.',
  CATEGORY_HAS_KEYS: 'First revoke the API keys that use this category: {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'A company can have at most {{count}} webhook.',
  TOO_MANY_WEBHOOKS_other: 'A company can have at most {{count}} webhooks.',
  WEBHOOK_OFF: 'This webhook is switched off. Switch it on first.',
} as const;

export const dataProblems = {
  json: 'This must be JSON.',
  unknownColumn: 'The file has no column called “{{name}}”.',
  companyName: 'Type the company’s name exactly as it is shown.',
  webhookUrl:
    'Enter an address that begins with https:// or http://, with no user name or password in it.',
  privateHost: 'This address is on a private network, which this installation does not call.',
} as const;
