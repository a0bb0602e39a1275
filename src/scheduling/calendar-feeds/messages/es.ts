import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Enlace de calendario',
  description:
    'Vea sus citas en otra aplicación de calendario. Quien tenga el enlace puede leerlas, con los nombres de los clientes y las notas.',
  create: 'Crear enlace',
  replace: 'Sustituir enlace',
  revoke: 'Desactivar',
  replaceQuestion: '¿Sustituir el enlace?',
  revokeQuestion: '¿Desactivar el enlace?',
  consequence: 'Los calendarios que usan el enlace actual dejarán de actualizarse.',
  onSince: 'Enlace creado: {{date}}',
  paused: 'El enlace está en pausa mientras no tenga permiso para ver la agenda.',
  link: 'Su enlace privado',
  shownOnce: 'Solo se muestra ahora. Suscríbase a él en su aplicación de calendario.',
  block: 'Horas bloqueadas',
};
