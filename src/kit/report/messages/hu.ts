import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  period: 'Időszak',
  from: 'Ettől',
  to: 'Eddig',
  periods: {
    today: 'Ma',
    last7: 'Elmúlt 7 nap',
    last30: 'Elmúlt 30 nap',
    last90: 'Elmúlt 90 nap',
    thisMonth: 'Ez a hónap',
    lastMonth: 'Előző hónap',
    thisYear: 'Ez az év',
    lastYear: 'Előző év',
    custom: 'Egyéb időszak',
  },
  definition: 'Hogyan számoljuk: {{label}}',
  nothing: 'Ebben az időszakban nincs adat.',
};
