import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  override: {
    overbook: 'Reservar igualmente',
    pastVisit: 'Registrar como visita pasada',
    allowCustomerClash: 'Mantener ambas',
  },
  reach: {
    label: 'Forma parte de una serie. Aplicar a:',
    this: 'Solo esta sesión',
    remaining: 'Esta y todas las sesiones restantes',
  },
  series: {
    repeat: 'Repetir',
    none: 'No se repite',
    day: 'Cada día',
    week: 'Cada semana',
    month: 'Cada mes',
    every: 'Cada',
    count: 'Sesiones',
    units: {
      day: 'días',
      week: 'semanas',
      month: 'meses',
    },
    hint: 'Mueva u omita cualquier fecha antes de guardar.',
    free: 'Libre',
    date: 'Fecha de la sesión {{number}}',
    time: 'Hora de la sesión {{number}}',
    skip: 'Omitir {{day}}',
  },
  problem: {
    past: 'Ya pasada',
    taken: 'Ocupada',
    outsideHours: 'Fuera de horario',
    resource: 'Recurso en uso',
    period: 'Periodo de reserva',
    places: 'Sin plaza',
    unassigned: 'Recurso de otros',
  },
};
