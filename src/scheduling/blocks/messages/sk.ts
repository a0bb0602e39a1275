import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Blokovať čas',
  edit: 'Blokácia',
  saved: 'Čas bol zablokovaný',
  deleted: 'Blokácia bola odstránená',
  deleteQuestion: 'Odstrániť túto blokáciu?',
  deleteConsequence: {
    this: 'Jej čas sa bude dať znova rezervovať.',
    remaining: 'Jej čas aj všetky zostávajúce opakovania sa budú dať znova rezervovať.',
  },
  type: {
    break: 'Prestávka',
    meeting: 'Porada',
    leave: 'Dovolenka',
    other: 'Iné',
  },
  fields: {
    type: 'Typ',
    employee: 'Zamestnanec',
    date: 'Prvý deň',
    time: 'Od',
    endDate: 'Posledný deň',
    endTime: 'Do',
    name: 'Názov (nepovinné)',
  },
};
