import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  period: 'Obdobie',
  from: 'Od',
  to: 'Do',
  periods: {
    today: 'Dnes',
    last7: 'Posledných 7 dní',
    last30: 'Posledných 30 dní',
    last90: 'Posledných 90 dní',
    thisMonth: 'Tento mesiac',
    lastMonth: 'Minulý mesiac',
    thisYear: 'Tento rok',
    lastYear: 'Minulý rok',
    custom: 'Iné dátumy',
  },
  definition: 'Ako sa počíta: {{label}}',
  nothing: 'V tomto období nič nie je.',
};
