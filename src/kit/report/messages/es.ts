import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  period: 'Periodo',
  from: 'Desde',
  to: 'Hasta',
  periods: {
    today: 'Hoy',
    last7: 'Últimos 7 días',
    last30: 'Últimos 30 días',
    last90: 'Últimos 90 días',
    thisMonth: 'Este mes',
    lastMonth: 'El mes pasado',
    thisYear: 'Este año',
    lastYear: 'El año pasado',
    custom: 'Otras fechas',
  },
  definition: 'Cómo se calcula: {{label}}',
  nothing: 'Nada en este periodo.',
};
