import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  acknowledge: 'Dar por vista',
  acknowledgeQuestion: '¿Dar por vista esta alerta?',
  acknowledgeConsequence: 'Se descarta para todos y no se puede deshacer.',
  snooze: 'Posponer',
  snoozeFor_one: 'Durante {{count}} día',
  snoozeFor_many: 'Durante {{count}} días',
  snoozeFor_other: 'Durante {{count}} días',
  snoozedUntil: 'Pospuesta hasta el {{time}}',
  emptyTitle: 'No hay alertas',
  emptyText:
    'Salta una alerta cuando el stock baja, se agota, se acumula o está a punto de caducar.',
  counts: 'Activas: {{active}}, críticas: {{critical}}',
  held: 'En stock: {{quantity}}',
  maximum: 'máx. {{quantity}}',
  types: {
    out_of_stock: 'Agotado',
    low_stock: 'Stock bajo',
    expired: 'Caducado',
    expiry_warning: 'Caduca pronto',
    overstock: 'Exceso de stock',
  },
  priorities: {
    critical: 'Crítica',
    high: 'Alta',
    medium: 'Media',
    low: 'Baja',
  },
  statuses: {
    active: 'Activa',
    snoozed: 'Pospuesta',
    acknowledged: 'Vista',
  },
  notices: {
    out_of_stock: 'Se ha agotado {{product}} en {{location}}',
    expired: 'Ha caducado un lote de {{product}} en {{location}}',
  },
};
