import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  override: {
    overbook: 'Foglalás mégis',
    pastVisit: 'Rögzítés múltbeli látogatásként',
    allowCustomerClash: 'Maradjon mindkettő',
  },
  reach: {
    label: 'Ez egy sorozat része. Mire vonatkozzon?',
    this: 'Csak erre az alkalomra',
    remaining: 'Erre és az összes hátralévő alkalomra',
  },
  series: {
    repeat: 'Ismétlődés',
    none: 'Nem ismétlődik',
    day: 'Naponta',
    week: 'Hetente',
    month: 'Havonta',
    every: 'Időköz',
    count: 'Alkalmak',
    units: {
      day: 'nap',
      week: 'hét',
      month: 'hónap',
    },
    hint: 'Mentés előtt bármelyik időpont áthelyezhető vagy kihagyható.',
    free: 'Szabad',
    date: '{{number}}. alkalom dátuma',
    time: '{{number}}. alkalom időpontja',
    skip: '{{day}} kihagyása',
  },
  problem: {
    past: 'Elmúlt',
    taken: 'Foglalt',
    outsideHours: 'Munkaidőn kívül',
    resource: 'Az erőforrás foglalt',
    period: 'Foglalási időszak',
    places: 'Nincs hely',
    unassigned: 'Mások erőforrása',
  },
};
