export const dataErrors = {
  FORBIDDEN_apiKey: 'O cheie API nu poate face acest lucru. Este nevoie de o persoană conectată.',
  IMPORT_UNREADABLE: 'Acesta nu este un fișier CSV, XLSX sau vCard.',
  IMPORT_UNREADABLE_empty: 'Acest fișier nu are rânduri de importat.',
  IMPORT_UNREADABLE_oldExcel:
    'Acest fișier Excel este vechi sau protejat cu parolă. Salvați-l ca XLSX sau CSV, fără parolă.',
  IMPORT_UNREADABLE_workbook:
    'Acest registru de lucru este deteriorat sau nu este un fișier XLSX. Salvați-l din nou ca XLSX sau CSV.',
  IMPORT_UNREADABLE_quote:
    'Ghilimelele deschise pe rândul {{line}} sau după el nu se închid niciodată.',
  IMPORT_UNREADABLE_vcard:
    'Un fișier vCard conține persoane. Importați-l ca listă de clienți sau de prospecți.',
  IMPORT_UNREADABLE_sheet:
    'Acest registru de lucru nu are o foaie completată cu numele „{{name}}”.',
  IMPORT_UNREADABLE_headerRow: 'Rândul {{line}} este gol, deci nu poate fi antet.',
  IMPORT_UNCLEAR:
    'Nu s-a importat nimic, deoarece fișierul lasă deschisă această întrebare: {{question}}',
  IMPORT_UNCLEAR_columns:
    'Nicio coloană nu a fost recunoscută ca: {{names}}. Indicați care este coloana.',
  IMPORT_UNCLEAR_noLocation: 'Adăugați mai întâi o locație.',
  EXPORT_TOO_LARGE_one: 'Lista are mai mult de {{count, number}} rând. Restrângeți-o cu un filtru.',
  EXPORT_TOO_LARGE_few:
    'Lista are mai mult de {{count, number}} rânduri. Restrângeți-o cu un filtru.',
  EXPORT_TOO_LARGE_other:
    'Lista are mai mult de {{count, number}} de rânduri. Restrângeți-o cu un filtru.',
  IMPORT_BUSY: 'Un import este în curs. Așteptați să se termine.',
  IMPORT_TOUCHED:
    'Acest import nu poate fi anulat. Înregistrări modificate sau folosite între timp: {{total}}.',
  IMPORT_TOUCHED_named:
    'Acest import nu poate fi anulat. Înregistrări modificate sau folosite între timp: {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'Fișierul depășește {{maximum}} MB. Împărțiți-l în mai multe.',
  IMPORT_TOO_LARGE_unpacked:
    'Dezarhivat, registrul de lucru depășește {{maximum}} MB. Salvați-l ca CSV sau împărțiți-l.',
  IMPORT_TOO_LARGE_rows_one:
    'Fișierul are mai mult de {{count, number}} rând. Împărțiți-l în mai multe.',
  IMPORT_TOO_LARGE_rows_few:
    'Fișierul are mai mult de {{count, number}} rânduri. Împărțiți-l în mai multe.',
  IMPORT_TOO_LARGE_rows_other:
    'Fișierul are mai mult de {{count, number}} de rânduri. Împărțiți-l în mai multe.',
  IMPORT_TOO_LARGE_columns_one: 'Fișierul are mai mult de {{count}} coloană.',
  IMPORT_TOO_LARGE_columns_few: 'Fișierul are mai mult de {{count}} coloane.',
  IMPORT_TOO_LARGE_columns_other: 'Fișierul are mai mult de {{count}} de coloane.',
  CATEGORY_HAS_KEYS: 'Revocați mai întâi cheile API care folosesc acest rol: {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'O firmă poate avea cel mult {{count}} webhook.',
  TOO_MANY_WEBHOOKS_few: 'O firmă poate avea cel mult {{count}} webhookuri.',
  TOO_MANY_WEBHOOKS_other: 'O firmă poate avea cel mult {{count}} de webhookuri.',
  WEBHOOK_OFF: 'Acest webhook este oprit. Porniți-l mai întâi.',
};

export const dataProblems = {
  json: 'Valoarea trebuie să fie JSON.',
  unknownColumn: 'Fișierul nu are o coloană cu numele „{{name}}”.',
  companyName: 'Scrieți numele firmei exact așa cum este afișat.',
  webhookUrl:
    'Introduceți o adresă care începe cu https:// sau http://, fără nume de utilizator sau parolă.',
  privateHost: 'Această adresă este într-o rețea privată, pe care instalarea nu o accesează.',
};
