import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Plantillas',
  description: 'Los textos que reciben sus clientes.',
  add: 'Añadir plantilla',
  new: 'Nueva plantilla',
  created: 'Plantilla creada',
  updated: 'Plantilla actualizada',
  deleted: 'Plantilla eliminada',
  deleteQuestion: '¿Eliminar «{{name}}»?',
  deleteConsequence:
    'La sustituye otra plantilla activa de su tipo. Si no hay ninguna, ese mensaje deja de enviarse.',
  emptyTitle: 'No hay plantillas',
  emptyText: 'Sin plantilla, no se envía nada a los clientes.',
  fields: {
    templateType: 'Tipo de plantilla',
    messageType: 'Tipo de mensaje',
    deviceType: 'Se envía como',
    languages: 'Idiomas',
    subject: 'Asunto',
    email: 'Texto del correo',
    sms: 'Texto del SMS',
    gsm7: 'Convertir a GSM-7',
    gsm7Hint: 'Quita algunas tildes para que en un segmento quepan 160 caracteres y no 70.',
  },
  templateTypes: {
    custom: 'Personalizada',
    registration: 'Registro',
  },
  deviceTypes: {
    both: 'Correo y SMS',
    email: 'Solo correo',
    sms: 'Solo SMS',
  },
  keyword: 'Variable',
  keywordForSubject: 'Insertar una variable en el asunto',
  keywordForSms: 'Insertar una variable en el SMS',
  unknownKeywords: 'Variables desconocidas: {{names}}',
  preview: 'Vista previa',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} carácter',
  characters_many: '{{count}} caracteres',
  characters_other: '{{count}} caracteres',
  billedBySegment: 'cada segmento cuesta un SMS',
  test: {
    send: 'Enviar una prueba',
    submit: 'Enviar',
    queued: 'Se está enviando una prueba a {{address}}',
    smsQueued: 'El SMS de prueba está en cola',
  },
  keywords: {
    customerName: 'Nombre del cliente',
    companyName: 'Nombre de la empresa',
    companyPhone: 'Teléfono de la empresa',
    bookingLink: 'Página de reservas',
    serviceName: 'Servicio o evento',
    employeeName: 'Empleado',
    date: 'Fecha',
    time: 'Hora',
    dates: 'Todas las fechas, con su hora',
    price: 'Precio',
    locationName: 'Centro',
    locationAddress: 'Dirección del centro',
    locationPhone: 'Teléfono del centro',
    manageLink: 'Enlace para ver o cancelar',
    cancellationReason: 'Motivo de cancelación',
    offerLink: 'Enlace a la oferta',
    offerExpires: 'Fin de la oferta',
    orderNumber: 'Número de pedido',
    orderStatus: 'Estado del pedido',
    orderTotal: 'Total del pedido',
    orderLink: 'Enlace al pedido',
    paidAhead: 'Anticipo pagado, si lo hay',
  },
  samples: {
    customerName: 'Laura Navarro',
    serviceName: 'Corte de pelo',
    employeeName: 'Ana Serrano',
    locationName: 'Casco Antiguo',
    locationAddress: 'Calle del Mercado, 12, 28012 Madrid',
    cancellationReason: 'La estilista está enferma',
    orderStatus: 'Listo para recoger',
    paidAhead: 'Anticipo pagado: 10,00 €',
  },
  defaults: {
    created: {
      name: 'Confirmación',
      subject: 'Su reserva en {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Gracias por su reserva. Le esperamos.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: reserva confirmada para {{serviceName}}, {{dates}}.',
    },
    updating: {
      name: 'Cambio',
      subject: 'Su reserva en {{companyName}} ha cambiado: {{date}}, {{time}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Su reserva ha cambiado. Así queda ahora.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: su reserva ha cambiado a {{serviceName}} con {{employeeName}}, {{dates}}.',
    },
    cancelled: {
      name: 'Cancelación',
      subject: 'Cancelada: su reserva en {{companyName}} del {{date}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Esta reserva queda cancelada.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>Puede elegir otra hora en {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: se cancela {{serviceName}}, {{dates}}.',
    },
    completed: {
      name: 'Agradecimiento',
      subject: 'Gracias por su visita a {{companyName}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Gracias por su visita. Esperamos que vuelva pronto.</p><p>Reserve su próxima cita en {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Gracias por su visita a {{companyName}}. Hasta pronto.',
    },
    deleted: {
      name: 'Reserva eliminada',
      subject: 'Se ha eliminado su reserva en {{companyName}} del {{date}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Hemos quitado esta reserva de nuestra agenda. Si no lo esperaba, póngase en contacto con nosotros.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: reserva eliminada ({{dates}}).',
    },
    today: {
      name: 'Recordatorio',
      subject: 'Recordatorio: {{serviceName}}, el {{date}} a las {{time}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Le recordamos su próxima cita. Le esperamos.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} le recuerda: {{serviceName}} el {{date}}, {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Lista de espera',
      subject: 'Está en la lista de espera de {{serviceName}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Ahora mismo no quedan plazas, así que está en la lista de espera. Le escribiremos en cuanto tenga plaza.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: queda en lista de espera para {{serviceName}}, {{dates}}.',
    },
    waitingListPromoted: {
      name: 'Plaza libre',
      subject: 'Ya tiene plaza: {{serviceName}}, el {{date}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Ha quedado una plaza libre y es suya. Si no puede venir, avísenos, por favor.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: ya tiene plaza en {{serviceName}}, {{dates}}.',
    },
    waitingListOffer: {
      name: 'Oferta de una hora libre',
      subject: 'Hay una hora libre en {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Ha quedado libre una hora como la que esperaba. La oferta es válida hasta el {{offerExpires}}.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: hueco el {{date}}, {{time}}. Reserve antes del {{offerExpires}}: {{offerLink}}',
    },
    orderStatus: {
      name: 'Novedades del pedido',
      subject: 'Pedido {{orderNumber}}: {{orderStatus}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Estado de su pedido {{orderNumber}}: <strong>{{orderStatus}}</strong><br>Total: {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}, pedido {{orderNumber}}: {{orderStatus}}.',
    },
    registration: {
      name: 'Bienvenida',
      subject: 'Le damos la bienvenida a {{companyName}}',
      email:
        '<p>Hola, {{customerName}}:</p><p>Gracias por registrarse.</p><p>Puede reservar cuando quiera en {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Gracias por unirse a {{companyName}}. Reserve en {{bookingLink}}',
    },
  },
  failed: {
    create: 'No se pudo crear la plantilla',
    update: 'No se pudo actualizar la plantilla',
    delete: 'No se pudo eliminar la plantilla',
    refresh: 'La plantilla se actualizó, pero no se pudo recargar la lista',
  },
};
