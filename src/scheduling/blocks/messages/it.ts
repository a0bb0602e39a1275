import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Blocca orario',
  edit: 'Orario bloccato',
  saved: 'Blocco salvato',
  deleted: 'Blocco rimosso',
  deleteQuestion: 'Rimuovere questo blocco?',
  deleteConsequence: {
    this: 'L’orario torna prenotabile.',
    remaining: 'L’orario torna prenotabile in questa data e in tutte le successive.',
  },
  type: {
    break: 'Pausa',
    meeting: 'Riunione',
    leave: 'Ferie o permesso',
    other: 'Altro',
  },
  fields: {
    type: 'Tipo',
    employee: 'Collaboratore',
    date: 'Primo giorno',
    time: 'Dalle',
    endDate: 'Ultimo giorno',
    endTime: 'Alle',
    name: 'Titolo (facoltativo)',
  },
};
