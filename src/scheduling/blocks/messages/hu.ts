import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Idő lefoglalása',
  edit: 'Lefoglalt idő',
  saved: 'Idő lefoglalva',
  deleted: 'Lefoglalás törölve',
  deleteQuestion: 'Törli a lefoglalást?',
  deleteConsequence: {
    this: 'Az ideje újra foglalható lesz.',
    remaining: 'Ez és az összes hátralévő alkalma újra foglalható lesz.',
  },
  type: {
    break: 'Szünet',
    meeting: 'Megbeszélés',
    leave: 'Távollét',
    other: 'Egyéb',
  },
  fields: {
    type: 'Típus',
    employee: 'Munkatárs',
    date: 'Első nap',
    time: 'Kezdés',
    endDate: 'Utolsó nap',
    endTime: 'Befejezés',
    name: 'Megnevezés (nem kötelező)',
  },
};
