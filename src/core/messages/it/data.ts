export const dataErrors = {
  FORBIDDEN_apiKey:
    'Una chiave API non può farlo. Serve una persona che abbia effettuato l’accesso.',
  IMPORT_UNREADABLE: 'Non è un file CSV, XLSX o vCard.',
  IMPORT_UNREADABLE_empty: 'Questo file non ha righe da importare.',
  IMPORT_UNREADABLE_oldExcel:
    'È un file Excel vecchio o protetto da password. Lo salvi come XLSX o CSV, senza password.',
  IMPORT_UNREADABLE_workbook:
    'Questa cartella di lavoro è danneggiata o non è un file XLSX. La salvi di nuovo come XLSX o CSV.',
  IMPORT_UNREADABLE_quote: 'Nella riga {{line}} o dopo ci sono virgolette mai chiuse.',
  IMPORT_UNREADABLE_vcard: 'Un file vCard contiene persone. Lo importi come clienti o lead.',
  IMPORT_UNREADABLE_sheet:
    'Questa cartella di lavoro non ha un foglio compilato di nome «{{name}}».',
  IMPORT_UNREADABLE_headerRow: 'La riga {{line}} è vuota, quindi non può essere l’intestazione.',
  IMPORT_UNCLEAR: 'Non è stato importato nulla, perché il file lascia questo dubbio: {{question}}',
  IMPORT_UNCLEAR_columns: 'Nessuna colonna è stata riconosciuta come: {{names}}. Indichi qual è.',
  IMPORT_UNCLEAR_noLocation: 'Aggiunga prima una sede.',
  EXPORT_TOO_LARGE_one:
    'Questo elenco ha più di {{count, number}} riga. Lo restringa con un filtro.',
  EXPORT_TOO_LARGE_many:
    'Questo elenco ha più di {{count, number}} righe. Lo restringa con un filtro.',
  EXPORT_TOO_LARGE_other:
    'Questo elenco ha più di {{count, number}} righe. Lo restringa con un filtro.',
  IMPORT_BUSY: 'È in corso un’importazione. Attenda che finisca.',
  IMPORT_TOUCHED:
    'Questa importazione non si può annullare. Suoi record modificati o usati nel frattempo: {{total}}.',
  IMPORT_TOUCHED_named:
    'Questa importazione non si può annullare. Suoi record modificati o usati nel frattempo: {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'Il file supera {{maximum}} MB. Lo divida in più file.',
  IMPORT_TOO_LARGE_unpacked:
    'Decompressa, la cartella di lavoro supera {{maximum}} MB. La salvi come CSV o la divida.',
  IMPORT_TOO_LARGE_rows_one: 'Il file ha più di {{count, number}} riga. Lo divida in più file.',
  IMPORT_TOO_LARGE_rows_many: 'Il file ha più di {{count, number}} righe. Lo divida in più file.',
  IMPORT_TOO_LARGE_rows_other: 'Il file ha più di {{count, number}} righe. Lo divida in più file.',
  IMPORT_TOO_LARGE_columns_one: 'Il file ha più di {{count}} colonna.',
  IMPORT_TOO_LARGE_columns_many: 'Il file ha più di {{count}} colonne.',
  IMPORT_TOO_LARGE_columns_other: 'Il file ha più di {{count}} colonne.',
  CATEGORY_HAS_KEYS: 'Prima revochi le chiavi API che usano questa categoria: {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'Un’azienda può avere al massimo {{count}} webhook.',
  TOO_MANY_WEBHOOKS_many: 'Un’azienda può avere al massimo {{count}} webhook.',
  TOO_MANY_WEBHOOKS_other: 'Un’azienda può avere al massimo {{count}} webhook.',
  WEBHOOK_OFF: 'Questo webhook è disattivato. Prima lo attivi.',
};

export const dataProblems = {
  json: 'Deve essere JSON.',
  unknownColumn: 'Il file non ha una colonna di nome «{{name}}».',
  companyName: 'Scriva il nome dell’azienda esattamente come è mostrato.',
  webhookUrl:
    'Inserisca un indirizzo che inizi con https:// o http://, senza nome utente né password.',
  privateHost: 'Questo indirizzo è su una rete privata, che questa installazione non contatta.',
};
