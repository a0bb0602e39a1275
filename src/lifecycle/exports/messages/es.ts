import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Exportación y privacidad',
  text: 'Sus datos son suyos: puede llevárselos o suprimirlos.',
  columns: {
    score: 'Puntuación',
    assignee: 'Responsable',
    followUp: 'Próximo seguimiento',
    permissionCategory: 'Categoría de permisos',
    contactPerson: 'Persona de contacto',
    bankAccount: 'Cuenta bancaria',
    paymentTerms: 'Condiciones de pago',
    firstValue: 'Valor de emisión',
    discount: 'Descuento',
    goodFor: 'Canjeable por',
    uses: 'Usos',
    number: 'Número',
    kind: 'Tipo',
    dueDate: 'Vencimiento',
    net: 'Base',
    vat: 'IVA',
    gross: 'Con IVA',
    items: 'Artículos',
    value: 'Valor',
    probability: 'Probabilidad (%)',
  },
  visits: {
    title: 'Citas',
    text: 'Las citas de todos los centros, con una fila por servicio. Las demás listas tienen su propio botón Exportar.',
    from: 'Desde',
    to: 'Hasta',
  },
  archive: {
    title: 'Toda la empresa',
    text: 'Un archivo ZIP con todos los registros, mensajes e imágenes. No incluye contraseñas ni claves.',
    action: 'Descargar el archivo',
  },
  deletion: {
    title: 'Eliminar la empresa',
    text: 'Se eliminan definitivamente todos los clientes, citas, ventas y facturas, y se cierran todas las sesiones. La ley puede obligarle a conservar las facturas, así que descargue antes el archivo.',
    action: 'Eliminar la empresa…',
    name: 'Escriba «{{name}}» para confirmar',
    password: 'Su contraseña',
    confirm: 'Eliminar todo',
  },
};
