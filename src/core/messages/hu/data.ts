export const dataErrors = {
  FORBIDDEN_apiKey: 'Ezt API-kulccsal nem lehet megtenni, csak bejelentkezve.',
  IMPORT_UNREADABLE: 'Ez nem CSV-, XLSX- vagy vCard-fájl.',
  IMPORT_UNREADABLE_empty: 'Ebben a fájlban nincs importálható sor.',
  IMPORT_UNREADABLE_oldExcel:
    'Ez régi vagy jelszóval védett Excel-fájl. Mentse XLSX vagy CSV formátumban, jelszó nélkül.',
  IMPORT_UNREADABLE_workbook:
    'Ez a munkafüzet sérült, vagy nem XLSX-fájl. Mentse újra XLSX vagy CSV formátumban.',
  IMPORT_UNREADABLE_quote: 'A(z) {{line}}. sorban vagy utána egy idézőjel nincs lezárva.',
  IMPORT_UNREADABLE_vcard:
    'A vCard-fájlban személyek vannak. Ügyfelekként vagy érdeklődőkként importálja.',
  IMPORT_UNREADABLE_sheet: 'A munkafüzetben nincs „{{name}}” nevű kitöltött munkalap.',
  IMPORT_UNREADABLE_headerRow: 'A(z) {{line}}. sor üres, ezért nem lehet fejléc.',
  IMPORT_UNCLEAR: 'Semmi sem került be, mert a fájlból ez nem derül ki: {{question}}',
  IMPORT_UNCLEAR_columns: 'Ehhez nem sikerült oszlopot találni: {{names}}. Adja meg, melyik az.',
  IMPORT_UNCLEAR_noLocation: 'Előbb vegyen fel egy helyszínt.',
  EXPORT_TOO_LARGE_one: 'A listában több mint {{count, number}} sor van. Szűkítse szűrővel.',
  EXPORT_TOO_LARGE_other: 'A listában több mint {{count, number}} sor van. Szűkítse szűrővel.',
  IMPORT_BUSY: 'Éppen fut egy importálás. Várja meg a végét.',
  IMPORT_TOUCHED:
    'Ez az importálás nem vonható vissza. Azóta módosított vagy használt tételei: {{total}}.',
  IMPORT_TOUCHED_named:
    'Ez az importálás nem vonható vissza. Azóta módosított vagy használt tételei: {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'A fájl nagyobb, mint {{maximum}} MB. Bontsa több részre.',
  IMPORT_TOO_LARGE_unpacked:
    'A munkafüzet kicsomagolva nagyobb, mint {{maximum}} MB. Mentse CSV-ként, vagy bontsa több részre.',
  IMPORT_TOO_LARGE_rows_one: 'A fájlban több mint {{count, number}} sor van. Bontsa több részre.',
  IMPORT_TOO_LARGE_rows_other: 'A fájlban több mint {{count, number}} sor van. Bontsa több részre.',
  IMPORT_TOO_LARGE_columns_one: 'A fájlban több mint {{count}} oszlop van.',
  IMPORT_TOO_LARGE_columns_other: 'A fájlban több mint {{count}} oszlop van.',
  CATEGORY_HAS_KEYS: 'Előbb vonja vissza a kategóriát használó API-kulcsokat: {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'Egy cégnek legfeljebb {{count}} webhookja lehet.',
  TOO_MANY_WEBHOOKS_other: 'Egy cégnek legfeljebb {{count}} webhookja lehet.',
  WEBHOOK_OFF: 'Ez a webhook ki van kapcsolva. Előbb kapcsolja be.',
};

export const dataProblems = {
  json: 'Ennek JSON-nak kell lennie.',
  unknownColumn: 'A fájlban nincs „{{name}}” nevű oszlop.',
  companyName: 'Írja be a cég nevét pontosan úgy, ahogy látható.',
  webhookUrl: 'A cím https:// vagy http:// kezdetű legyen, felhasználónév és jelszó nélkül.',
  privateHost: 'Ez a cím belső hálózaton van, amelyet ez a telepítés nem hív.',
};
