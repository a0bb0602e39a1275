import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  period: 'Periodo',
  from: 'Dal',
  to: 'Al',
  periods: {
    today: 'Oggi',
    last7: 'Ultimi 7 giorni',
    last30: 'Ultimi 30 giorni',
    last90: 'Ultimi 90 giorni',
    thisMonth: 'Questo mese',
    lastMonth: 'Mese scorso',
    thisYear: 'Quest’anno',
    lastYear: 'Anno scorso',
    custom: 'Altre date',
  },
  definition: 'Come si calcola: {{label}}',
  nothing: 'Nulla in questo periodo.',
};
