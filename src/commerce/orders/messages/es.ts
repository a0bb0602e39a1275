import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Pedidos',
  emptyTitle: 'Aún no hay pedidos',
  emptyText:
    'Los clientes piden desde su página pública, que muestra los productos marcados para la tienda online.',
  giftCard: 'Tarjeta regalo',
  order: 'Pedido n.º {{number}}',
  allStatuses: 'Todos los estados',
  fields: {
    number: 'Pedido',
    customer: 'Cliente',
    items: 'Artículos',
    date: 'Fecha',
    location: 'Recogida',
    payment: 'Pago',
    status: 'Estado',
    amount: 'Importe',
    coupon: 'Cupón {{code}}',
    notes: 'Nota del cliente',
    byGiftCard: 'Con tarjeta regalo',
    rest: 'Resto',
  },
  statuses: {
    received: 'Recibido',
    processing: 'En preparación',
    ready: 'Listo para recoger',
    completed: 'Completado',
    cancelled: 'Cancelado',
    refunded: 'Reembolsado',
  },
  payments: {
    online: 'Pagado online',
    pickUp: 'Pagado al recoger',
    awaited: 'Pendiente de pago online',
    due: 'A pagar al recoger',
    none: 'Sin pagar',
  },
  actions: {
    process: 'Empezar a preparar',
    ready: 'Listo para recoger',
    complete: 'Entregar',
    pay: 'Cobrar',
    cancel: 'Cancelar pedido',
    refund: 'Reembolsar',
    sale: 'Abrir la venta',
  },
  cancel: {
    question: '¿Cancelar el pedido n.º {{number}}?',
    text: 'Sus artículos vuelven a estar a la venta. No se puede deshacer.',
    keep: 'Mantener',
  },
  refund: {
    text: 'Lo que queda de la venta se devuelve por el mismo medio de pago. Los productos vuelven al stock y las tarjetas regalo se vacían. No se puede deshacer.',
    reason: 'Motivo',
    done: 'Pedido reembolsado',
  },
  handOver: {
    dropCoupon: 'No aplicar el cupón {{code}}',
    done: 'Pedido completado',
    dropGiftCard: 'No usar la tarjeta regalo ({{amount}})',
  },
  settings: {
    title: 'Ajustes de la tienda',
    isOpen: 'Mostrar la tienda en la página pública',
    sellsGiftCards: 'Vender tarjetas regalo',
    payAtPickUp: 'Permitir pagar al recoger',
    payAtPickUpHint: 'Sin esta opción, la tienda solo se muestra mientras Stripe esté activo.',
    saved: 'Ajustes de la tienda guardados',
  },
  notices: {
    placed: '{{name}} ha hecho el pedido n.º {{number}}.',
    cancelled: '{{name}} ha cancelado el pedido n.º {{number}}.',
  },
};
