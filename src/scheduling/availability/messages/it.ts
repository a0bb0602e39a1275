import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  override: {
    overbook: 'Prenota comunque',
    pastVisit: 'Registra come visita passata',
    allowCustomerClash: 'Mantieni entrambe',
  },
  reach: {
    label: 'Fa parte di una serie. Applica a:',
    this: 'Solo questa data',
    remaining: 'Questa e tutte le date successive',
  },
  series: {
    repeat: 'Ripeti',
    none: 'Non si ripete',
    day: 'Ogni giorno',
    week: 'Ogni settimana',
    month: 'Ogni mese',
    every: 'Ogni',
    count: 'Numero di date',
    units: {
      day: 'giorni',
      week: 'settimane',
      month: 'mesi',
    },
    hint: 'Sposti o salti qualsiasi data prima di salvare.',
    free: 'Libero',
    date: 'Data n. {{number}}: giorno',
    time: 'Data n. {{number}}: ora',
    skip: 'Salta {{day}}',
  },
  problem: {
    past: 'Nel passato',
    taken: 'Occupato',
    outsideHours: 'Fuori orario',
    resource: 'Risorsa in uso',
    period: 'Fascia di prenotazione',
    places: 'Nessun posto',
    unassigned: 'Risorsa di altri',
  },
};
