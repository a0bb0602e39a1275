import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  override: {
    overbook: 'Programează oricum',
    pastVisit: 'Înregistrează ca vizită trecută',
    allowCustomerClash: 'Păstrează ambele',
  },
  reach: {
    label: 'Face parte dintr-o serie. Se aplică la:',
    this: 'Doar această dată',
    remaining: 'Această dată și toate următoarele',
  },
  series: {
    repeat: 'Repetare',
    none: 'Nu se repetă',
    day: 'Zilnic',
    week: 'Săptămânal',
    month: 'Lunar',
    every: 'La fiecare',
    count: 'De câte ori',
    units: {
      day: 'zile',
      week: 'săptămâni',
      month: 'luni',
    },
    hint: 'Mutați sau omiteți orice dată înainte de salvare.',
    free: 'Liber',
    date: 'Data ședinței {{number}}',
    time: 'Ora ședinței {{number}}',
    skip: 'Omite {{day}}',
  },
  problem: {
    past: 'În trecut',
    taken: 'Ocupat',
    outsideHours: 'În afara programului',
    resource: 'Resursă ocupată',
    period: 'Interval rezervat',
    places: 'Fără loc',
    unassigned: 'Resursa altora',
  },
};
