import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  override: {
    overbook: 'Napriek tomu rezervovať',
    pastVisit: 'Zapísať ako minulú návštevu',
    allowCustomerClash: 'Ponechať obe',
  },
  reach: {
    label: 'Toto je súčasť série. Použiť na:',
    this: 'Len tento termín',
    remaining: 'Tento a všetky zostávajúce termíny',
  },
  series: {
    repeat: 'Opakovanie',
    none: 'Neopakuje sa',
    day: 'Denne',
    week: 'Týždenne',
    month: 'Mesačne',
    every: 'Interval',
    count: 'Počet termínov',
    units: {
      day: 'd.',
      week: 'týž.',
      month: 'mes.',
    },
    hint: 'Pred uložením môžete ktorýkoľvek termín presunúť alebo vynechať.',
    free: 'Voľné',
    date: 'Dátum {{number}}. termínu',
    time: 'Čas {{number}}. termínu',
    skip: 'Vynechať: {{day}}',
  },
  problem: {
    past: 'V minulosti',
    taken: 'Obsadené',
    outsideHours: 'Mimo prac. času',
    resource: 'Obsadený zdroj',
    period: 'Rezervačné obdobie',
    places: 'Nie je miesto',
    unassigned: 'Zdroj iných',
  },
};
