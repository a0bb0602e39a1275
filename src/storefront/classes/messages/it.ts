import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Lezioni e corsi',
  none: 'Al momento non c’è nulla in programma.',
  signIn: 'Acceda per vedere tutto ciò che è disponibile per Lei',
  next: 'Prossima data: {{when}}',
  dates_one: '{{count}} data',
  dates_many: '{{count}} date',
  dates_other: '{{count}} date',
  seatsLeft_one: '{{count}} posto rimasto',
  seatsLeft_many: '{{count}} posti rimasti',
  seatsLeft_other: '{{count}} posti rimasti',
  free: 'Gratuito',
  access: {
    waitingList: 'Al completo, con lista d’attesa',
    full: 'Al completo',
    closed: 'Ci contatti per iscriversi',
  },
  join: 'Prenota il mio posto',
  wait: 'Entra in lista d’attesa',
  willWait:
    'È al completo. Quando si libera un posto, va alla prima persona in lista, che riceve un nostro messaggio.',
  seat: {
    on: 'Ha un posto',
    waiting: 'È in lista d’attesa',
    off: 'Ora non ha un posto qui',
    skip: 'Salta solo {{date}}',
    skipQuestion: 'Annullare solo questa data? Mantiene le altre e il prezzo non cambia.',
    leave: 'Rinuncia al posto',
    leaveQuestion: 'Rinunciare al posto? Passerà alla persona successiva.',
  },
};
