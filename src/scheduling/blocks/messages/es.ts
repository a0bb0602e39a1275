import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Bloquear horas',
  edit: 'Horas bloqueadas',
  saved: 'Bloqueo guardado',
  deleted: 'Bloqueo quitado',
  deleteQuestion: '¿Quitar este bloqueo?',
  deleteConsequence: {
    this: 'Sus horas se podrán volver a reservar.',
    remaining: 'Sus horas y las de todas sus repeticiones restantes se podrán volver a reservar.',
  },
  type: {
    break: 'Descanso',
    meeting: 'Reunión',
    leave: 'Vacaciones o baja',
    other: 'Otro',
  },
  fields: {
    type: 'Tipo',
    employee: 'Empleado',
    date: 'Primer día',
    time: 'Desde',
    endDate: 'Último día',
    endTime: 'Hasta',
    name: 'Título (opcional)',
  },
};
