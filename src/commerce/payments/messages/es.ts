import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistemas de pago',
  description: 'Cobre con tarjeta los anticipos, los prepagos y los pedidos de la tienda.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Sin conectar',
      pending: 'Configuración pendiente',
      active: 'Activo',
    },
    texts: {
      none: 'Los clientes pagan en la página de Stripe y el dinero va directo a su cuenta de Stripe. Los números de tarjeta nunca llegan a Daybook.',
      pending:
        'Stripe necesita más datos o aún los está comprobando. Hasta que termine, no se pide ningún pago online.',
      active: 'Los pagos con tarjeta van a la cuenta {{accountId}}.',
    },
    fees: 'Stripe cobra alrededor del 1,4 % + 0,25 € por tarjeta europea; la comisión exacta figura en sus tarifas. Daybook no añade ninguna comisión.',
    connect: 'Conectar con Stripe',
    resume: 'Seguir configurando',
    check: 'Comprobar estado',
    enterKey: 'Introducir la clave de Stripe',
    changeKey: 'Cambiar la clave',
    disconnect: 'Desconectar',
    question: '¿Desconectar Stripe?',
    consequences: {
      connect:
        'Las reservas y los pedidos dejarán de pagarse online. Los pagos anteriores se podrán seguir reembolsando.',
      ownKey:
        'La clave se borra. No se podrá pagar nada online ni reembolsar desde aquí hasta que vuelva a introducirla.',
    },
  },
  key: {
    secretKey: 'Clave secreta',
    secretKeyHint:
      'Está en Desarrolladores, Claves de API, en el panel de Stripe. Se guarda cifrada y no se vuelve a mostrar.',
    webhookUrl: 'Dirección del webhook',
    webhookHint:
      'Añada en Stripe un punto de conexión con esta dirección, para estos eventos: {{events}}',
    webhookSecret: 'Secreto de firma del punto de conexión',
    saved: 'Clave de Stripe guardada',
  },
  deposits: {
    title: 'Anticipos',
    inactive: 'Se aplicarán cuando Stripe esté activo.',
    asks: 'Cobrar anticipos y prepagos en las reservas online',
    rule: 'Si se cancela dentro del plazo del centro, el anticipo se reembolsa. Si se cancela más tarde o el cliente no acude, se retiene.',
    fallback:
      'Primero se aplica el anticipo del servicio y después el del centro. Si la visita no tiene ninguno, pida un importe o, en su defecto, un porcentaje:',
    percent: 'Porcentaje de anticipo',
    amount: 'Importe del anticipo',
    hold: 'Guardar la hora durante el pago',
    minutes: 'min',
    saved: 'Ajustes de pago guardados',
  },
  list: {
    title: 'Pagos online',
    empty: 'Aquí aparecerán los pagos y sus reembolsos.',
    transaction: 'Abrir la transacción',
    retry: 'Reenviar',
    close: 'Pagado de otro modo',
    unbooked:
      'Hay un reembolso de {{amount}} hecho en Stripe y sin contabilizar. Abra la transacción y reembólselo allí: no se enviará dos veces.',
    closeQuestion: '¿Ha recibido el cliente {{amount}}?',
    closeText: 'El reembolso se cierra y no podrá volver a enviarse desde aquí.',
  },
  kinds: {
    deposit: 'Anticipo',
    prepayment: 'Prepago',
    order: 'Pedido',
  },
  statuses: {
    waiting: 'Pendiente',
    paid: 'Pagado',
    released: 'Sin pagar',
    waived: 'Pagado en recepción',
    late: 'Llegó tarde',
  },
  refunds: {
    queued: 'Reembolso de {{amount}} en curso',
    sent: 'Reembolso de {{amount}} en curso',
    succeeded: 'Reembolsado: {{amount}}',
    failed:
      'El reembolso de {{amount}} ha fallado. Está contabilizado, pero el cliente no lo ha recibido.',
    closed: 'No se envió un reembolso de {{amount}}',
  },
  notPaid: 'No se pagó a tiempo',
  reasons: {
    late: 'El pago llegó cuando ya no se esperaba',
    inTime: 'Cancelación a tiempo',
    dashboard: 'Reembolsado en Stripe',
    restored: 'Se restauró la visita',
  },
  refundTime:
    'Se devuelve a la tarjeta con la que pagó y suele aparecer en un plazo de 5 a 10 días hábiles.',
  mail: {
    late: {
      subject: 'Le hemos reembolsado su pago de {{amount}}',
      text: 'Lo sentimos: cuando llegó su pago, ya no podíamos guardarle lo siguiente: {{title}}. Se lo hemos reembolsado íntegramente. Vuelva a hacer la reserva o el pedido.',
    },
    refunded: {
      subject: 'Le hemos reembolsado {{amount}}',
      text: 'Le hemos reembolsado {{amount}} de lo que pagó online por «{{title}}».',
    },
  },
  notices: {
    refundFailed: 'Stripe no ha podido reembolsar {{amount}} a {{name}}.',
    refundBooked:
      'Se ha hecho en Stripe un reembolso de {{amount}} a {{name}}, y ya está contabilizado.',
    refundUnbooked: 'Se ha hecho en Stripe un reembolso de {{amount}} a {{name}}. Contabilícelo.',
    kept: 'Se ha retenido el anticipo de {{name}} ({{amount}}).',
    undecided: 'No se ha podido reembolsar ni retener el pago de {{name}} ({{amount}}). Revíselo.',
    disputed: '{{name}} ha disputado un pago de {{amount}}. Responda en Stripe.',
  },
  paidAhead: {
    deposit: 'Anticipo pagado: {{amount}}',
    prepayment: 'Pagado por adelantado: {{amount}}',
  },
};
