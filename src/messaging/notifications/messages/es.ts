import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Ajustes de notificaciones',
  description:
    'Las del personal se eligen en otro lugar: en una categoría de permisos o en la ficha del empleado.',
  saved: 'Ajustes de notificaciones guardados',
  customers: 'Mensajes a clientes',
  smsOff: 'Los SMS no están activos, así que solo se envían correos.',
  noTemplates: 'No hay ninguna plantilla activa, así que no se envía nada a los clientes.',
  toTemplates: 'Abrir Plantillas',
  toSms: 'Configurar SMS',
  template: 'Plantilla',
  none: 'Sin plantilla',
  noTemplate: 'Si un canal no tiene una plantilla activa, no se envía nada por él.',
  reminders: {
    title: 'Recordatorios',
    before: 'Antelación del recordatorio',
    none: 'Sin recordatorio',
    hint: 'Para los eventos y para los servicios sin recordatorios propios.',
  },
  quiet: {
    title: 'Horas de silencio',
    hint: 'Un recordatorio espera a que terminen. Si entonces es demasiado tarde, sale antes de que empiecen.',
    from: 'Silencio desde',
    until: 'Silencio hasta',
  },
  service: {
    title: 'Notificaciones',
    company: 'Como la empresa',
    own: 'Propias',
    ownSchedule: 'Recordatorios propios',
    template: 'Plantilla predeterminada',
    templateHint: 'Se usa en lugar de la plantilla de la empresa del mismo tipo.',
  },
  actions: {
    manageLink: 'Ver o cancelar su reserva',
    review: 'Cuéntenos qué tal fue',
    offerLink: 'Ver la oferta',
    orderLink: 'Ver su pedido',
    open: 'Abrir en Daybook',
  },
  free: 'Gratis',
  manyDates_one: '{{count}} fecha, del {{first}} al {{last}}',
  manyDates_many: '{{count}} fechas, del {{first}} al {{last}}',
  manyDates_other: '{{count}} fechas, del {{first}} al {{last}}',
  testSubject: 'Prueba: {{subject}}',
  notices: {
    noEmailsMail: '«{{subject}}» no se envió a {{to}}: no quedan correos gestionados',
    rejectedMail: '«{{subject}}» no se envió a {{to}}: el servidor de correo lo rechazó',
    unreachableMail: '«{{subject}}» no se envió a {{to}}: no se pudo acceder al servidor de correo',
    unknownMail:
      'Puede que «{{subject}}» no haya llegado a {{to}}: el servidor de correo no respondió',
    created: 'Nueva reserva: {{what}}, {{when}}',
    updating: 'Reserva modificada: {{what}}, {{when}}',
    cancelled: 'Reserva cancelada: {{what}}, {{when}}',
    completed: 'Visita completada: {{what}}, {{when}}',
    deleted: 'Reserva eliminada: {{what}}, {{when}}',
    failed: 'Ha fallado un mensaje para {{name}}',
  },
};
