import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  period: 'Période',
  from: 'Du',
  to: 'Au',
  periods: {
    today: 'Aujourd’hui',
    last7: '7 derniers jours',
    last30: '30 derniers jours',
    last90: '90 derniers jours',
    thisMonth: 'Ce mois-ci',
    lastMonth: 'Le mois dernier',
    thisYear: 'Cette année',
    lastYear: 'L’année dernière',
    custom: 'Autres dates',
  },
  definition: 'Mode de calcul : {{label}}',
  nothing: 'Rien sur cette période.',
};
