import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Recursos',
  add: 'Añadir recurso',
  new: 'Nuevo recurso',
  created: 'Recurso creado',
  updated: 'Recurso actualizado',
  deleted: 'Recurso eliminado',
  deleteQuestion: '¿Eliminar «{{name}}»?',
  deleteConsequence: 'Los servicios que lo necesitan se reservarán sin él.',
  emptyTitle: 'Aún no hay recursos',
  emptyText:
    'Un recurso es una cabina, un sillón o un aparato que los servicios necesitan y deben compartir.',
  nowhere: 'Sin usar',
  spare: 'En stock: {{quantity}} {{unit}}',
  missing: 'Falta para cubrir lo que está en uso y en reparación: {{quantity}} {{unit}}',
  savedAtOnce:
    'Un recurso solo se reserva con quienes lo tienen asignado. Aquí los cambios se guardan al instante.',
  fields: {
    inUse: 'En uso',
    inUseAt: 'En uso: {{name}}',
    inRepair: 'En reparación',
    inStock: 'En stock',
    total: 'Total',
    employees: 'Empleados',
    products: 'Productos',
    activeHint: 'Si se desactiva, ninguna reserva puede usarlo.',
  },
  sections: {
    quantities: 'Cantidades',
    quantitiesHint: 'Las reservas solo pueden ocupar los que están en uso en su centro.',
    assignments: 'Asignaciones',
    assignmentsHint:
      'Si se eligen empleados, solo se reserva con ellos. La caja sugiere sus productos junto a los servicios que lo necesitan.',
  },
  failed: {
    create: 'No se pudo crear el recurso',
    update: 'No se pudo actualizar el recurso',
    delete: 'No se pudo eliminar el recurso',
  },
};
