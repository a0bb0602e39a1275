export const dataErrors = {
  FORBIDDEN_apiKey: 'Kľúč API toto urobiť nemôže. Je na to potrebná prihlásená osoba.',
  IMPORT_UNREADABLE: 'Toto nie je súbor CSV, XLSX ani vCard.',
  IMPORT_UNREADABLE_empty: 'Tento súbor nemá žiadne riadky na import.',
  IMPORT_UNREADABLE_oldExcel:
    'Toto je starý alebo heslom chránený súbor Excelu. Uložte ho bez hesla ako XLSX alebo CSV.',
  IMPORT_UNREADABLE_workbook:
    'Tento zošit je poškodený alebo nejde o súbor XLSX. Uložte ho znova ako XLSX alebo CSV.',
  IMPORT_UNREADABLE_quote: 'Úvodzovky v riadku {{line}} alebo za ním nie sú uzavreté.',
  IMPORT_UNREADABLE_vcard:
    'Súbor vCard obsahuje osoby. Importujte ho ako zákazníkov alebo záujemcov.',
  IMPORT_UNREADABLE_sheet: 'Tento zošit nemá vyplnený hárok s názvom „{{name}}“.',
  IMPORT_UNREADABLE_headerRow: 'Riadok {{line}} je prázdny, preto nemôže byť hlavičkou.',
  IMPORT_UNCLEAR: 'Nič sa neimportovalo, pretože zo súboru nie je jasné: {{question}}',
  IMPORT_UNCLEAR_columns: 'Žiadny stĺpec nebol rozpoznaný ako: {{names}}. Určte, ktorý to je.',
  IMPORT_UNCLEAR_noLocation: 'Najprv pridajte prevádzku.',
  EXPORT_TOO_LARGE_one: 'Tento zoznam má viac ako {{count, number}} riadok. Zúžte ho filtrom.',
  EXPORT_TOO_LARGE_few: 'Tento zoznam má viac ako {{count, number}} riadky. Zúžte ho filtrom.',
  EXPORT_TOO_LARGE_many: 'Tento zoznam má viac ako {{count, number}} riadka. Zúžte ho filtrom.',
  EXPORT_TOO_LARGE_other: 'Tento zoznam má viac ako {{count, number}} riadkov. Zúžte ho filtrom.',
  IMPORT_BUSY: 'Prebieha import. Počkajte, kým sa skončí.',
  IMPORT_TOUCHED:
    'Tento import nemožno vrátiť späť. Jeho záznamy, ktoré sa odvtedy zmenili alebo použili: {{total}}.',
  IMPORT_TOUCHED_named:
    'Tento import nemožno vrátiť späť. Jeho záznamy, ktoré sa odvtedy zmenili alebo použili: {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'Súbor je väčší ako {{maximum}} MB. Rozdeľte ho na viac súborov.',
  IMPORT_TOO_LARGE_unpacked:
    'Po rozbalení je zošit väčší ako {{maximum}} MB. Uložte ho ako CSV alebo ho rozdeľte.',
  IMPORT_TOO_LARGE_rows_one:
    'Súbor má viac ako {{count, number}} riadok. Rozdeľte ho na viac súborov.',
  IMPORT_TOO_LARGE_rows_few:
    'Súbor má viac ako {{count, number}} riadky. Rozdeľte ho na viac súborov.',
  IMPORT_TOO_LARGE_rows_many:
    'Súbor má viac ako {{count, number}} riadka. Rozdeľte ho na viac súborov.',
  IMPORT_TOO_LARGE_rows_other:
    'Súbor má viac ako {{count, number}} riadkov. Rozdeľte ho na viac súborov.',
  IMPORT_TOO_LARGE_columns_one: 'Súbor má viac ako {{count}} stĺpec.',
  IMPORT_TOO_LARGE_columns_few: 'Súbor má viac ako {{count}} stĺpce.',
  IMPORT_TOO_LARGE_columns_many: 'Súbor má viac ako {{count}} stĺpca.',
  IMPORT_TOO_LARGE_columns_other: 'Súbor má viac ako {{count}} stĺpcov.',
  CATEGORY_HAS_KEYS: 'Najprv zneplatnite kľúče API, ktoré používajú túto skupinu: {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'Firma môže mať najviac {{count}} webhook.',
  TOO_MANY_WEBHOOKS_few: 'Firma môže mať najviac {{count}} webhooky.',
  TOO_MANY_WEBHOOKS_many: 'Firma môže mať najviac {{count}} webhooku.',
  TOO_MANY_WEBHOOKS_other: 'Firma môže mať najviac {{count}} webhookov.',
  WEBHOOK_OFF: 'Tento webhook je vypnutý. Najprv ho zapnite.',
};

export const dataProblems = {
  json: 'Hodnota musí byť JSON.',
  unknownColumn: 'Súbor nemá stĺpec s názvom „{{name}}“.',
  companyName: 'Napíšte názov firmy presne tak, ako je zobrazený.',
  webhookUrl:
    'Zadajte adresu, ktorá sa začína na https:// alebo http:// a neobsahuje meno používateľa ani heslo.',
  privateHost: 'Táto adresa je v súkromnej sieti, do ktorej sa táto inštalácia nepripája.',
};
