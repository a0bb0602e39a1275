import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webhooks',
  text: 'Daybook llama a su dirección cada vez que algo cambia y lo reintenta durante tres días.',
  none: 'Aún no hay webhooks.',
  add: 'Nuevo webhook',
  open: 'Abrir',
  states: {
    on: 'Activado',
    failing: 'Con fallos',
    off: 'Desactivado',
  },
  tabs: {
    log: 'Envíos',
    settings: 'Ajustes',
  },
  fields: {
    name: 'Nombre',
    url: 'Dirección',
    recordTypes: 'Cambios en',
    recordTypesHint: 'Déjelo vacío para recibirlo todo.',
    active: 'Activado',
  },
  saved: 'Webhook guardado',
  deleted: 'Webhook eliminado',
  deleteQuestion: '¿Eliminar «{{name}}»?',
  deleteText: 'Se elimina también su historial y lo que está en espera no se envía.',
  secret: 'Secreto de firma',
  shownOnce:
    'Copie el secreto ahora: no se volverá a mostrar. Su programa comprueba con él la firma de cada envío.',
  replace: 'Sustituir el secreto',
  replaceQuestion: '¿Sustituir el secreto?',
  replaceText:
    'Los envíos se firman con el nuevo de inmediato. Los que su programa rechace mientras tanto se reintentan.',
  onlyFailed: 'Solo fallidos',
  sendTest: 'Enviar una prueba',
  sendAgain: 'Reenviar',
  noDeliveries: 'No hay nada de los últimos 30 días.',
  statuses: {
    pending: 'En espera',
    delivered: 'Entregado',
    failed: 'Fallido',
  },
  attempts_one: '{{count}} intento',
  attempts_many: '{{count}} intentos',
  attempts_other: '{{count}} intentos',
  nextAttempt: 'Próximo intento: {{time}}',
  problems: {
    status: 'La respuesta fue HTTP {{status}}',
    timeout: 'Sin respuesta en 10 segundos',
    unreachable: 'No se pudo acceder a la dirección',
    certificate: 'Su certificado no es válido',
    privateAddress: 'La dirección está en una red privada',
    switchedOff: 'El webhook se desactivó',
    unreadable: 'El secreto no se puede leer desde una restauración. Hay que sustituirlo.',
  },
};
