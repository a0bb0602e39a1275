import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Suscripción',
  off: {
    title: 'Todo está incluido',
    text: 'Esta instalación no cobra por su uso. Su empresa tiene todas las funciones y no hay nada que pagar.',
  },
  statuses: {
    active: 'Activa',
    inactive: 'Inactiva',
    expired: 'Caducada',
    upcoming: 'Próxima',
    expiringSoon: 'Caduca pronto',
    pending: 'Pendiente',
  },
  plans: {
    base: 'Plan básico',
    location: 'Centro adicional',
    ai: 'Asistente de IA',
    email: 'Correo gestionado',
    sms: 'Saldo de SMS',
  },
  lines: {
    base: 'Plan básico',
    location: 'Centro adicional × {{quantity}}',
    ai: 'Asistente de IA',
    email: 'Correo gestionado, {{quantity}} correos',
    sms: 'Saldo de SMS',
  },
  hints: {
    base: 'Todo Daybook para un centro, sin límite de empleados.',
    location: 'Cada centro adicional cuesta {{price}} al mes.',
    ai: 'Redacta servicios, eventos y textos, por {{price}} al mes.',
    email:
      'Envía sus correos sin necesidad de una cuenta propia: {{emails}} al mes, desde {{price}}.',
    sms: 'Para SMS de prepago. Recargas desde 10 €.',
  },
  sources: { trial: 'Prueba', grant: 'Concedida' },
  months_one: '{{count}} mes',
  months_many: '{{count}} meses',
  months_other: '{{count}} meses',
  daysLeft_one: 'Queda {{count}} día',
  daysLeft_many: 'Quedan {{count}} días',
  daysLeft_other: 'Quedan {{count}} días',
  perMonth: '{{price}} al mes',
  ends: 'Termina el {{date}}',
  ended: 'Terminó el {{date}}',
  notHeld: 'Sin contratar',
  locationsUsed: '{{used}} de {{allowed}} en uso',
  emailsLeft: 'Correos restantes: {{emails}}',
  future: 'Suscripción futura',
  locations_one: '{{count}} centro',
  locations_many: '{{count}} centros',
  locations_other: '{{count}} centros',
  addLocation: 'Configurar un centro',
  actions: {
    subscribe: 'Suscribirse',
    future: 'Añadir un periodo futuro',
    extend: 'Prorrogar',
    modify: 'Modificar',
    email: 'Comprar correos',
    sms: 'Recargar',
  },
  askOperator:
    'Para prorrogar o cambiar la suscripción, consulte al responsable de esta instalación.',
  askAdmin: 'Solo puede comprar o prorrogar quien tenga permiso para modificar la empresa.',
  order: {
    titles: {
      subscribe: 'Suscribirse',
      extend: 'Prorrogar la suscripción',
      modify: 'Modificación detallada',
      email: 'Correo gestionado',
      sms: 'Recargar saldo de SMS',
    },
    later: 'Empieza el {{date}}, al terminar el periodo actual. No pierde ningún día.',
    modifyHint:
      'Lo que añada empieza hoy y solo paga los días que quedan. Para tener menos más adelante, añada un periodo futuro más reducido.',
    duration: 'Duración',
    locations: 'Número de centros',
    fewer:
      'Si elige menos de los que tiene ahora, desde hoy no podrá haber más centros activos que esos.',
    withoutEmail:
      'El correo no está incluido. Para enviar confirmaciones y recordatorios, contrate también Correo gestionado o conecte una cuenta de correo propia.',
    locationName: 'Nombre del centro',
    addLocation: 'Añadir un centro',
    removeLocation: 'Quitar este centro',
    amount: 'Importe',
    total: 'Total',
    terms:
      'Los precios incluyen el IVA aplicable. Paga una sola vez, con tarjeta en la página de Stripe, y nada se renueva automáticamente.',
    pay: 'Continuar al pago',
    missing: 'Antes de pagar hacen falta los datos de facturación.',
    toBilling: 'Ir a Datos fiscales',
  },
  payment: {
    checking: 'Comprobando el pago…',
    paid: 'Gracias. El pago ha llegado y su factura está lista.',
    cancelled: 'Se ha interrumpido el proceso de pago',
    pending: 'Pendiente de pago: {{description}} ({{amount}})',
    failed: 'Error de pago',
    cancel: 'Cancelar la compra',
  },
  history: 'Historial',
  invoices: {
    title: 'Facturas de suscripción',
    number: 'Número',
    description: 'Descripción',
    date: 'Fecha',
    amount: 'Importe',
    status: 'Estado',
    statuses: {
      generated: 'Pendiente de pago',
      paid: 'Pagada',
      sent: 'Pagada y enviada',
      cancelled: 'Cancelada',
    },
    download: 'Descargar PDF',
    unnumbered: 'Una factura recibe su número y su PDF cuando se paga.',
    emptyTitle: 'Aún no hay facturas',
    emptyText: 'Cada compra de un plan o de saldo de SMS tiene aquí su factura.',
  },
  banner: {
    ending_one: 'La suscripción termina mañana.',
    ending_many: 'La suscripción termina en {{count}} días.',
    ending_other: 'La suscripción termina en {{count}} días.',
    ended:
      'La suscripción ha caducado. Puede consultarlo y exportarlo todo, pero no cambiar nada, y la reserva online está cerrada.',
    open: 'Abrir la suscripción',
  },
  notices: {
    fewEmails: 'Quedan pocos correos gestionados: {{left}}',
    noEmails: 'Se han agotado los correos gestionados',
    ending: {
      base: 'La suscripción termina el {{date}}',
      ai: 'El asistente de IA termina el {{date}}',
      email: 'El correo gestionado termina el {{date}}',
    },
    ended: {
      base: 'La suscripción terminó el {{date}}',
      ai: 'El asistente de IA terminó el {{date}}',
      email: 'El correo gestionado terminó el {{date}}',
    },
  },
  mail: {
    open: 'Abrir la suscripción',
    without: {
      base: 'Sin suscripción puede consultarlo y exportarlo todo, pero no cambiar nada, y los clientes no pueden reservar online. No se pierde ningún dato.',
      ai: 'Sin él, todo se puede seguir escribiendo a mano.',
      email:
        'Sin él, las confirmaciones, los recordatorios y las facturas solo salen por una cuenta de correo propia.',
    },
    invoiceSubject: 'Factura {{number}} de {{name}}',
    invoiceText:
      'Gracias. {{name}} ha pagado {{amount}} por: {{description}}. Se adjunta la factura.',
  },
};
