import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Reseñas',
  verified:
    'Solo pueden escribirlas los clientes que nos han visitado. Leemos cada una antes de mostrarla.',
  none: 'Aún no hay reseñas.',
  stars: '{{rating}} de 5',
  average_one: '{{average}} con {{count}} reseña',
  average_many: '{{average}} con {{count}} reseñas',
  average_other: '{{average}} con {{count}} reseñas',
  anonymous: 'Un cliente',
  ourReply: 'Nuestra respuesta: {{reply}}',
  more: 'Mostrar más',
  write: {
    title: '¿Qué tal fue su visita?',
    rating: 'Valoración',
    comment: 'Cuéntenos más (opcional)',
    name: 'Nombre que se mostrará (opcional)',
    nameHint: 'Su reseña puede aparecer en esta página. Solo nosotros vemos quién la ha escrito.',
    submit: 'Enviar reseña',
    thanks: 'Gracias',
    moderated: 'Leemos cada reseña antes de mostrarla.',
  },
  statuses: {
    pending: 'Nueva',
    published: 'Publicada',
    hidden: 'Oculta',
  },
  moderation: {
    description:
      'Lo que escribieron los clientes tras sus visitas. Nada es público hasta que usted lo publica.',
    off: '«Mostrar reseñas» está desactivado en los ajustes de la empresa, así que la página de reservas no tiene lista de reseñas.',
    none: 'No hay reseñas',
    noneText:
      'Los clientes las escriben desde el enlace de su reserva o desde su cuenta, una vez completada la visita.',
    shownAs: 'aparece como «{{name}}»',
    private: 'Privada por su evento o periodo',
    publish: 'Publicar',
    hide: 'Ocultar',
    reply: 'Responder',
    replyLabel: 'Su respuesta pública',
  },
};
