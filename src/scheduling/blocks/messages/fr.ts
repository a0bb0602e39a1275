import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Bloquer un créneau',
  edit: 'Indisponibilité',
  saved: 'Créneau bloqué',
  deleted: 'Indisponibilité retirée',
  deleteQuestion: 'Retirer cette indisponibilité ?',
  deleteConsequence: {
    this: 'Son créneau redevient réservable.',
    remaining: 'Ce créneau et tous les suivants de la série redeviennent réservables.',
  },
  type: {
    break: 'Pause',
    meeting: 'Réunion',
    leave: 'Congé',
    other: 'Autre',
  },
  fields: {
    type: 'Type',
    employee: 'Collaborateur',
    date: 'Premier jour',
    time: 'De',
    endDate: 'Dernier jour',
    endTime: 'À',
    name: 'Titre (facultatif)',
  },
};
