import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Plantillas de correo',
  description: 'Textos de partida para un mensaje o una campaña.',
  add: 'Nueva plantilla',
  emptyTitle: 'Aún no hay plantillas de correo',
  emptyText: 'Guarde las respuestas que escribe una y otra vez.',
  saved: 'Plantilla guardada',
  deleted: 'Plantilla eliminada',
  deleteQuestion: '¿Eliminar «{{name}}»?',
  deleteText: 'Los mensajes y las campañas creados con ella quedan como están.',
  use: 'Plantilla',
  fields: { category: 'Categoría', subject: 'Asunto', content: 'Texto' },
};
