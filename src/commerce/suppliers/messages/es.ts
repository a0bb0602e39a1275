import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  add: 'Añadir proveedor',
  new: 'Nuevo proveedor',
  saved: 'Proveedor guardado',
  deleted: 'Proveedor eliminado',
  deleteQuestion: '¿Eliminar «{{name}}»?',
  deleteConsequence:
    'Es definitivo. Los pedidos y movimientos anteriores conservan el nombre, y se detiene la reposición automática con este proveedor.',
  emptyTitle: 'Aún no hay proveedores',
  emptyText: 'Añada a quienes le venden, para enviarles pedidos y recibir sus entregas.',
  none: 'Añada primero un proveedor en la pestaña Proveedores',
  supplier: 'Proveedor',
  stars: '{{rating}} de 5',
  fields: {
    contactPerson: 'Persona de contacto',
    address: 'Dirección',
    city: 'Localidad',
    country: 'País',
    zip: 'Código postal',
    taxNumber: 'NIF',
    bankAccount: 'Cuenta bancaria',
    paymentTerms: 'Condiciones de pago',
    currency: 'Moneda',
    rating: 'Valoración',
    activeHint: 'Si se desactiva, no se hacen pedidos nuevos a este proveedor.',
  },
};
