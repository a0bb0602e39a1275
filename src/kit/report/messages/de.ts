import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  period: 'Zeitraum',
  from: 'Von',
  to: 'Bis',
  periods: {
    today: 'Heute',
    last7: 'Letzte 7 Tage',
    last30: 'Letzte 30 Tage',
    last90: 'Letzte 90 Tage',
    thisMonth: 'Dieser Monat',
    lastMonth: 'Letzter Monat',
    thisYear: 'Dieses Jahr',
    lastYear: 'Letztes Jahr',
    custom: 'Anderer Zeitraum',
  },
  definition: 'So wird gerechnet: {{label}}',
  nothing: 'Nichts in diesem Zeitraum.',
};
