import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Zeit sperren',
  edit: 'Sperrzeit',
  saved: 'Zeit gesperrt',
  deleted: 'Sperrzeit entfernt',
  deleteQuestion: 'Diese Sperrzeit entfernen?',
  deleteConsequence: {
    this: 'Die Zeit wird wieder buchbar.',
    remaining: 'Diese Zeit und alle folgenden Wiederholungen werden wieder buchbar.',
  },
  type: {
    break: 'Pause',
    meeting: 'Besprechung',
    leave: 'Urlaub',
    other: 'Sonstiges',
  },
  fields: {
    type: 'Typ',
    employee: 'Mitarbeiter',
    date: 'Erster Tag',
    time: 'Von',
    endDate: 'Letzter Tag',
    endTime: 'Bis',
    name: 'Titel (optional)',
  },
};
