import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  period: 'Perioadă',
  from: 'De la',
  to: 'Până la',
  periods: {
    today: 'Azi',
    last7: 'Ultimele 7 zile',
    last30: 'Ultimele 30 de zile',
    last90: 'Ultimele 90 de zile',
    thisMonth: 'Luna aceasta',
    lastMonth: 'Luna trecută',
    thisYear: 'Anul acesta',
    lastYear: 'Anul trecut',
    custom: 'Alte date',
  },
  definition: 'Cum se calculează: {{label}}',
  nothing: 'Nimic în această perioadă.',
};
