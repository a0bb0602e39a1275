import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Tienda',
  where: '¿Dónde lo recogerá?',
  pickUpAt: 'Recogida en {{place}}',
  empty: 'Ahora mismo no hay nada a la venta aquí.',
  signIn: 'Inicie sesión para pedir',
  soldOut: 'Agotado',
  more: 'Añadir {{name}}',
  fewer: 'Quitar {{name}}',
  giftCard: {
    title: 'Tarjeta regalo',
    hint: 'Se la enviamos por correo en cuanto esté pagada.',
    amount: 'Valor ({{currency}})',
    owner: 'Para quién (opcional)',
    invalid: 'Introduzca un importe mayor que cero.',
  },
  checkOut: 'Continuar · {{amount}}',
  details: 'Su pedido',
  coupon: {
    code: 'Código del cupón',
    apply: 'Aplicar',
    row: 'Cupón {{code}}',
  },
  total: 'Total',
  payment: 'Pago',
  payments: {
    online: 'Pagar ahora con tarjeta',
    pickUp: 'Pagar al recoger',
  },
  submit: {
    online: 'Pedir y pagar',
    pickUp: 'Pedido con obligación de pago',
  },
  order: {
    number: 'Pedido n.º {{number}}',
    awaited: 'Esperando su pago',
    received: 'Hemos recibido su pedido',
    processing: 'Estamos preparando su pedido',
    ready: 'Listo para recoger',
    completed: 'Su pedido está completado',
    cancelled: 'Este pedido está cancelado',
    refunded: 'Este pedido se ha reembolsado',
    paid: 'Pagado',
    pickUp: 'Recogida',
    pay: 'Ir al pago',
    cancel: 'Cancelar el pedido',
    cancelQuestion: '¿Cancelar este pedido? Dejaremos de guardarle los artículos.',
    back: 'Volver a la tienda',
  },
};
