import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Munkatársak',
  add: 'Új munkatárs',
  new: 'Új munkatárs',
  saved: 'Munkatárs mentve',
  deleted: 'Munkatárs törölve',
  deleteQuestion: 'Törli: {{name}}?',
  deleteConsequence:
    'Kikerül a naptárból, és többé nem léphet be. A korábbi foglalásokban megmarad a neve.',
  emptyTitle: 'Még nincs munkatárs',
  emptyText: 'Minden munkatárs saját oszlopot kap a naptárban.',
  notInCalendar: 'Nincs a naptárban',
  notWorking: 'Nem dolgozik',
  fields: {
    baseLocation: 'Alaphelyszín',
    color: 'Szín a naptárban',
    showInCalendar: 'Megjelenik a naptárban',
    showHint: 'Kikapcsolva nem foglalható.',
    activeHint: 'Kikapcsolva nem léphet be, és nem foglalható.',
    followsLocation: 'Az alaphelyszín teljes nyitvatartásában dolgozik',
  },
  sections: {
    workingHours: 'Munkaidő',
    specialHours: 'Eltérő munkaidő és szabadnapok',
    specialHint: 'Az adott napon a heti munkaidő helyett érvényes.',
  },
  addSpecialHours: 'Eltérő munkaidő hozzáadása',
  addDayOff: 'Szabadnap hozzáadása',
};
