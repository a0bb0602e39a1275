import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Blochează timp',
  edit: 'Timp blocat',
  saved: 'Timpul a fost blocat',
  deleted: 'Blocare eliminată',
  deleteQuestion: 'Eliminați această blocare?',
  deleteConsequence: {
    this: 'Timpul ei redevine disponibil pentru programări.',
    remaining: 'Ea și toate repetările ei rămase redevin disponibile pentru programări.',
  },
  type: {
    break: 'Pauză',
    meeting: 'Întâlnire',
    leave: 'Concediu',
    other: 'Altele',
  },
  fields: {
    type: 'Tip',
    employee: 'Angajat',
    date: 'Prima zi',
    time: 'De la',
    endDate: 'Ultima zi',
    endTime: 'Până la',
    name: 'Titlu (opțional)',
  },
};
