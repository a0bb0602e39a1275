export const dataErrors = {
  FORBIDDEN_apiKey:
    'Una clave de API no puede hacer esto. Debe hacerlo una persona con la sesión iniciada.',
  IMPORT_UNREADABLE: 'No es un archivo CSV, XLSX ni vCard.',
  IMPORT_UNREADABLE_empty: 'Este archivo no tiene filas que importar.',
  IMPORT_UNREADABLE_oldExcel:
    'Es un archivo de Excel antiguo o protegido con contraseña. Guárdelo como XLSX o CSV, sin contraseña.',
  IMPORT_UNREADABLE_workbook:
    'Este libro está dañado o no es un archivo XLSX. Vuelva a guardarlo como XLSX o CSV.',
  IMPORT_UNREADABLE_quote: 'Hay unas comillas sin cerrar en la fila {{line}} o después.',
  IMPORT_UNREADABLE_vcard: 'Un archivo vCard contiene personas. Impórtelo como clientes o leads.',
  IMPORT_UNREADABLE_sheet: 'Este libro no tiene ninguna hoja con datos llamada «{{name}}».',
  IMPORT_UNREADABLE_headerRow: 'La fila {{line}} está vacía, así que no puede ser el encabezado.',
  IMPORT_UNCLEAR: 'No se ha importado nada, porque el archivo deja esta duda: {{question}}',
  IMPORT_UNCLEAR_columns: 'No se ha reconocido ninguna columna como: {{names}}. Indique cuál es.',
  IMPORT_UNCLEAR_noLocation: 'Añada primero un centro.',
  EXPORT_TOO_LARGE_one: 'Esta lista tiene más de {{count, number}} fila. Acótela con un filtro.',
  EXPORT_TOO_LARGE_many: 'Esta lista tiene más de {{count, number}} filas. Acótela con un filtro.',
  EXPORT_TOO_LARGE_other: 'Esta lista tiene más de {{count, number}} filas. Acótela con un filtro.',
  IMPORT_BUSY: 'Hay una importación en curso. Espere a que termine.',
  IMPORT_TOUCHED:
    'Esta importación no se puede deshacer. Registros suyos que se han cambiado o usado desde entonces: {{total}}.',
  IMPORT_TOUCHED_named:
    'Esta importación no se puede deshacer. Registros suyos que se han cambiado o usado desde entonces: {{total}} ({{names}}).',
  IMPORT_TOO_LARGE: 'El archivo ocupa más de {{maximum}} MB. Divídalo en varios.',
  IMPORT_TOO_LARGE_unpacked:
    'Descomprimido, el libro ocupa más de {{maximum}} MB. Guárdelo como CSV o divídalo.',
  IMPORT_TOO_LARGE_rows_one: 'El archivo tiene más de {{count, number}} fila. Divídalo en varios.',
  IMPORT_TOO_LARGE_rows_many:
    'El archivo tiene más de {{count, number}} filas. Divídalo en varios.',
  IMPORT_TOO_LARGE_rows_other:
    'El archivo tiene más de {{count, number}} filas. Divídalo en varios.',
  IMPORT_TOO_LARGE_columns_one: 'El archivo tiene más de {{count}} columna.',
  IMPORT_TOO_LARGE_columns_many: 'El archivo tiene más de {{count}} columnas.',
  IMPORT_TOO_LARGE_columns_other: 'El archivo tiene más de {{count}} columnas.',
  CATEGORY_HAS_KEYS: 'Revoque primero las claves de API que usan esta categoría: {{names}}.',
  TOO_MANY_WEBHOOKS_one: 'Una empresa puede tener como máximo {{count}} webhook.',
  TOO_MANY_WEBHOOKS_many: 'Una empresa puede tener como máximo {{count}} webhooks.',
  TOO_MANY_WEBHOOKS_other: 'Una empresa puede tener como máximo {{count}} webhooks.',
  WEBHOOK_OFF: 'Este webhook está desactivado. Actívelo primero.',
};

export const dataProblems = {
  json: 'Debe ser JSON.',
  unknownColumn: 'El archivo no tiene ninguna columna llamada «{{name}}».',
  companyName: 'Escriba el nombre de la empresa exactamente como se muestra.',
  webhookUrl:
    'Introduzca una dirección que empiece por https:// o http://, sin usuario ni contraseña.',
  privateHost: 'Esta dirección está en una red privada, a la que esta instalación no se conecta.',
};
