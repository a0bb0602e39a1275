export const dataErrors = {
  FORBIDDEN_apiKey: 'Une clé API ne permet pas cette action. Il faut une personne connectée.',
  IMPORT_UNREADABLE: 'Ce n’est pas un fichier CSV, XLSX ou vCard.',
  IMPORT_UNREADABLE_empty: 'Ce fichier ne contient aucune ligne à importer.',
  IMPORT_UNREADABLE_oldExcel:
    'Ce fichier Excel est ancien ou protégé par mot de passe. Enregistrez-le en XLSX ou CSV, sans mot de passe.',
  IMPORT_UNREADABLE_workbook:
    'Ce classeur est endommagé ou n’est pas un fichier XLSX. Réenregistrez-le en XLSX ou CSV.',
  IMPORT_UNREADABLE_quote: 'Un guillemet ouvert à la ligne {{line}} ou après n’est jamais refermé.',
  IMPORT_UNREADABLE_vcard:
    'Un fichier vCard contient des personnes. Importez-le comme clients ou prospects.',
  IMPORT_UNREADABLE_sheet: 'Ce classeur n’a aucune feuille remplie nommée « {{name}} ».',
  IMPORT_UNREADABLE_headerRow: 'La ligne {{line}} est vide et ne peut donc pas servir d’en-tête.',
  IMPORT_UNCLEAR:
    'Rien n’a été importé, car le fichier laisse cette question ouverte : {{question}}',
  IMPORT_UNCLEAR_columns:
    'Aucune colonne n’a été reconnue comme : {{names}}. Indiquez de quelle colonne il s’agit.',
  IMPORT_UNCLEAR_noLocation: 'Ajoutez d’abord un établissement.',
  EXPORT_TOO_LARGE_one: 'Cette liste dépasse {{count, number}} ligne. Réduisez-la avec un filtre.',
  EXPORT_TOO_LARGE_many:
    'Cette liste dépasse {{count, number}} lignes. Réduisez-la avec un filtre.',
  EXPORT_TOO_LARGE_other:
    'Cette liste dépasse {{count, number}} lignes. Réduisez-la avec un filtre.',
  IMPORT_BUSY: 'Un import est en cours. Attendez qu’il se termine.',
  IMPORT_TOUCHED:
    'Cet import ne peut pas être annulé. Fiches modifiées ou utilisées depuis : {{total}}.',
  IMPORT_TOUCHED_named:
    'Cet import ne peut pas être annulé. Fiches modifiées ou utilisées depuis : {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'Le fichier dépasse {{maximum}} Mo. Scindez-le en plusieurs.',
  IMPORT_TOO_LARGE_unpacked:
    'Une fois décompressé, le classeur dépasse {{maximum}} Mo. Enregistrez-le en CSV, ou scindez-le.',
  IMPORT_TOO_LARGE_rows_one: 'Le fichier dépasse {{count, number}} ligne. Scindez-le en plusieurs.',
  IMPORT_TOO_LARGE_rows_many:
    'Le fichier dépasse {{count, number}} lignes. Scindez-le en plusieurs.',
  IMPORT_TOO_LARGE_rows_other:
    'Le fichier dépasse {{count, number}} lignes. Scindez-le en plusieurs.',
  IMPORT_TOO_LARGE_columns_one: 'Le fichier dépasse {{count}} colonne.',
  IMPORT_TOO_LARGE_columns_many: 'Le fichier dépasse {{count}} colonnes.',
  IMPORT_TOO_LARGE_columns_other: 'Le fichier dépasse {{count}} colonnes.',
  CATEGORY_HAS_KEYS: 'Révoquez d’abord les clés API qui utilisent ce rôle : {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'Une entreprise peut avoir au plus {{count}} webhook.',
  TOO_MANY_WEBHOOKS_many: 'Une entreprise peut avoir au plus {{count}} webhooks.',
  TOO_MANY_WEBHOOKS_other: 'Une entreprise peut avoir au plus {{count}} webhooks.',
  WEBHOOK_OFF: 'Ce webhook est désactivé. Activez-le d’abord.',
};

export const dataProblems = {
  json: 'La valeur doit être du JSON.',
  unknownColumn: 'Le fichier n’a pas de colonne nommée « {{name}} ».',
  companyName: 'Saisissez le nom de l’entreprise exactement tel qu’il est affiché.',
  webhookUrl:
    'Saisissez une adresse commençant par https:// ou http://, sans nom d’utilisateur ni mot de passe.',
  privateHost: 'Cette adresse est sur un réseau privé, que cette installation ne contacte pas.',
};
