import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Lista de espera',
  description: 'Primero aparecen quienes encajan en una hora libre.',
  button: 'Lista de espera: {{fitting}} con hueco',
  add: 'Añadir a la lista de espera',
  addShort: 'Añadir cliente',
  edit: 'Editar: {{name}}',
  created: 'Añadido a la lista de espera',
  updated: 'Lista de espera guardada',
  deleted: 'Quitado de la lista de espera',
  deleteQuestion: '¿Quitar a {{name}} de la lista de espera?',
  deleteConsequence: 'Pierde su puesto en la lista.',
  emptyTitle: 'No hay nadie esperando',
  emptyText:
    'Añada a un cliente que no haya encontrado una hora que le venga bien. Cuando quede una libre, aparecerá aquí.',
  offered: 'Hora ofrecida: {{when}}; se guarda hasta las {{until}}',
  anyone: 'Cualquiera',
  since: 'desde el {{date}}',
  book: 'Reservar {{time}}',
  booked: '{{name}} tiene cita: {{when}}',
  when: 'Horas que le vienen bien',
  whenHint: 'Si no marca ningún día, vale cualquier hora.',
  chooseCustomer: 'Elija un cliente.',
  chooseService: 'Elija un servicio.',
  fields: {
    service: 'Servicio',
    employee: 'Empleado',
  },
  states: {
    waiting: 'Aún sin hora libre',
    expired: 'Ya ha pasado el último día',
    notOffered: 'Ya no se ofrece aquí',
  },
  addAnyway: 'Añadir de todos modos',
};
