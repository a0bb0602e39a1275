import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  titles: {
    waiting: 'Pague para confirmar',
    paid: 'Gracias, pago recibido',
    waived: 'Ya está pagado',
    released: 'El pago no se ha completado',
    late: 'Le estamos reembolsando el pago',
  },
  texts: {
    waiting: 'Se lo guardamos hasta las {{time}}.',
    paid: 'Su confirmación está en camino.',
    waived: 'Se pagó en recepción, así que aquí no hay nada que pagar.',
    released: 'No se le ha cobrado nada y ya no se lo guardamos.',
    late: 'Llegó cuando ya no podíamos guardárselo. Se devuelve íntegro a su tarjeta.',
  },
  for: 'Concepto',
  kinds: {
    deposit: 'Anticipo',
    prepayment: 'Precio',
    order: 'Total',
  },
  pay: 'Pagar {{amount}}',
  secure: 'Paga en la página segura de Stripe. Nunca vemos su tarjeta.',
  interrupted: 'Se ha interrumpido el proceso de pago.',
  abandon: 'Cancelar y no pagar',
  onward: 'Continuar',
  again: 'Volver a empezar',
  cardErrors: {
    INVALID_CARD_NUMBER: 'El número de tarjeta no es válido.',
    INVALID_SECURITY_CODE: 'El código de seguridad (CVC) no es válido.',
    INVALID_EXPIRY_DATE: 'La tarjeta ha caducado o su fecha de caducidad es incorrecta.',
    INVALID_NAME: 'El nombre del titular no es válido.',
    INVALID_REGION:
      'Esta tarjeta no se puede usar aquí o su dirección de facturación es incorrecta.',
    INSUFFICIENT_FUNDS: 'La tarjeta no tiene fondos suficientes.',
    NETWORK_ERROR: 'No se ha podido contactar con el banco. Inténtelo de nuevo.',
    GENERAL_ERROR: 'El pago ha fallado. Inténtelo de nuevo.',
  },
};
