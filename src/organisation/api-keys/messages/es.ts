import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Claves de API',
  text: 'Una clave permite a otro programa trabajar en Daybook con los permisos de una categoría.',
  reference: 'Referencia de la API',
  none: 'Aún no hay claves.',
  add: 'Nueva clave',
  make: 'Crear la clave',
  fields: {
    name: 'Nombre',
    nameHint: 'Qué la usa. Este nombre aparece en el registro de cambios.',
    category: 'Categoría de permisos',
    categoryHint: 'Elija una que solo tenga los permisos que necesita el programa.',
  },
  shownOnce: 'Copie la clave ahora: no se volverá a mostrar. Guárdela como una contraseña.',
  statuses: {
    active: 'Activa',
    paused: 'En pausa',
    revoked: 'Revocada',
  },
  paused: 'No funciona porque {{name}} ya no es un administrador activo. Cree una nueva.',
  madeBy: 'Creada por {{name}} el {{date}}',
  lastUsed: 'Último uso: {{time}}',
  neverUsed: 'Nunca usada',
  revoke: 'Revocar',
  revokeQuestion: '¿Revocar «{{name}}»?',
  revokeText: 'El programa que la usa pierde el acceso de inmediato. No se puede deshacer.',
};
