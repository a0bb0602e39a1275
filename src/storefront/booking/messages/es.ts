import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Reserve en {{company}}',
  notFound: 'Esta página de reservas no existe',
  notFoundText: 'Compruebe el enlace o pida uno nuevo al negocio.',
  progress: 'Paso {{step}} de {{steps}}',
  payment: {
    ahead_one:
      'A continuación se paga con tarjeta un anticipo de {{amount}}, en un plazo de {{count}} minuto.',
    ahead_many:
      'A continuación se paga con tarjeta un anticipo de {{amount}}, en un plazo de {{count}} minutos.',
    ahead_other:
      'A continuación se paga con tarjeta un anticipo de {{amount}}, en un plazo de {{count}} minutos.',
    aheadFrom_one:
      'A continuación se paga con tarjeta un anticipo de al menos {{amount}}, en un plazo de {{count}} minuto.',
    aheadFrom_many:
      'A continuación se paga con tarjeta un anticipo de al menos {{amount}}, en un plazo de {{count}} minutos.',
    aheadFrom_other:
      'A continuación se paga con tarjeta un anticipo de al menos {{amount}}, en un plazo de {{count}} minutos.',
    deposit: 'A continuación se paga con tarjeta un anticipo de {{amount}}.',
    prepaid: 'Se paga por adelantado, con tarjeta, en el siguiente paso.',
    ruleBy:
      'Se reembolsa si cancela al menos {{time}} antes del inicio; de lo contrario, se retiene.',
    tooLate: 'Ha pasado el plazo para cancelar con reembolso.',
    rule: 'Se reembolsa si cancela a tiempo, y se retiene si cancela tarde o no acude.',
    awaited: 'No hay reserva hasta que se pague',
    go: 'Ir al pago',
    paid: 'Ha pagado {{amount}} online.',
    refunded: 'Le hemos reembolsado {{amount}} en su tarjeta.',
  },
  nav: {
    shop: 'Tienda',
    events: 'Clases',
    reviews: 'Reseñas',
    account: 'Cuenta',
    book: 'Reservar',
  },
  location: {
    title: 'Elija un centro',
  },
  service: {
    occasions_one: '{{count}} visita',
    occasions_many: '{{count}} visitas',
    occasions_other: '{{count}} visitas',
    title: 'Elija un servicio',
    none: 'Aquí aún no se puede reservar nada online.',
    callUs: 'Contáctenos para reservar',
    from: 'desde {{value}}',
    other: 'Otros servicios',
  },
  access: {
    registeredOnly:
      'Inicie sesión para reservar aquí. Solo necesita un código que le enviamos por correo.',
    staffOnly: 'Ahora mismo no aceptamos reservas online. Póngase en contacto con nosotros.',
  },
  about: {
    title: 'Sobre nosotros',
    languages: 'Hablamos: {{list}}',
    currencies: 'Aceptamos: {{list}}',
    references: 'Referencias',
  },
  person: {
    title: 'Elija profesional',
    anyone: 'Sin preferencia',
    anyoneHint: 'Más horas para elegir',
  },
  time: {
    recommended: 'Recomendadas',
    nearest: 'Horas libres más próximas',
    occasion: 'Visita {{number}} de {{occasions}}',
    weekly: 'A la misma hora cada semana',
    notWeekly: 'Esa hora no está libre una semana después. Elija otra.',
    wait: '¿Nada le encaja? Apúntese a la lista de espera',
    title: 'Elija una hora',
    earlier: 'Días anteriores',
    later: 'Días siguientes',
    noneThisDay: 'No hay horas libres en estos días.',
    noneAtAll:
      'Ahora mismo no hay horas libres. Pruebe con otra persona o póngase en contacto con nosotros.',
    morning: 'Mañana',
    afternoon: 'Tarde',
    evening: 'Tarde-noche',
    zone: 'Hora local de {{city}}.',
    gone: 'Esa hora ya no está disponible. Elija otra: sus datos se conservan.',
  },
  details: {
    signIn: 'Iniciar sesión',
    haveAccount: '¿Ya ha venido antes? Inicie sesión',
    signedIn: 'Sesión iniciada como {{name}} ({{email}}).',
    title: 'Sus datos',
    name: 'Nombre',
    email: 'Correo electrónico',
    emailHint: 'Aquí le enviaremos la confirmación.',
    phone: 'Teléfono',
    optional: '{{label}} (opcional)',
    notes: 'Algo que debamos saber',
    submit: 'Confirmar reserva',
  },
  move: {
    title: 'Elija una nueva hora',
    confirmTitle: '¿Cambiar su reserva?',
    from: 'Antes',
    to: 'Ahora',
    confirm: 'Cambiar reserva',
  },
  statuses: {
    active: 'Reservada',
    completed: 'Completada',
    cancelled: 'Cancelada',
    'no-show': 'No asistió',
  },
  legal: {
    terms: 'Términos y condiciones',
    privacy: 'Política de privacidad',
    accepting: 'Al continuar, acepta nuestras condiciones.',
    data: 'Así usamos sus datos:',
  },
  priceTypes: {
    basic: 'Básico',
    premium: 'Premium',
    vip: 'VIP',
  },
  basket: {
    title: 'Su visita',
    add: 'Añadir un servicio',
    remove: 'Quitar {{name}}',
    priceType: 'Precio de {{name}}',
  },
  summary: {
    when: 'Cuándo',
    what: 'Qué',
    where: 'Dónde',
    price: 'Precio',
  },
  visit: {
    moved: 'Su reserva se ha cambiado de hora.',
    move: 'Cambiar la hora',
    again: 'Volver a reservar',
    review: 'Escribir una reseña',
    until: 'Puede cambiarla o cancelarla online hasta el {{when}}.',
    otherDates: 'Las demás fechas',
    cancelCourseQuestion:
      '¿Cancelar esta fecha y todas las posteriores? Para modificar solo esta, cámbiela de hora.',
    active: 'Su reserva está confirmada',
    completed: 'Gracias por su visita',
    cancelled: 'Esta reserva está cancelada',
    'no-show': 'No asistió a esta cita',
    booked: 'Le estamos enviando por correo una confirmación con un enlace a esta página.',
    cancel: 'Cancelar reserva',
    cancelQuestion: '¿Cancelar esta reserva? La hora se ofrecerá a otras personas.',
    cancelConfirm: 'Sí, cancelar',
    keep: 'Mantener',
    tooLate: 'Para cambiar esta reserva ahora, póngase en contacto con nosotros.',
  },
};
