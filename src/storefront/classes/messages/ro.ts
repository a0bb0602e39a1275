import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Clase și cursuri',
  none: 'Momentan nu este nimic planificat.',
  signIn: 'Conectați-vă pentru a vedea tot ce vă este disponibil',
  next: 'Urmează: {{when}}',
  dates_one: '{{count}} ședință',
  dates_few: '{{count}} ședințe',
  dates_other: '{{count}} de ședințe',
  seatsLeft_one: '{{count}} loc rămas',
  seatsLeft_few: '{{count}} locuri rămase',
  seatsLeft_other: '{{count}} de locuri rămase',
  free: 'Gratuit',
  access: {
    waitingList: 'Complet, cu listă de așteptare',
    full: 'Complet',
    closed: 'Contactați-ne pentru înscriere',
  },
  join: 'Rezervă-mi locul',
  wait: 'Intră pe lista de așteptare',
  willWait:
    'Nu mai sunt locuri. Când se eliberează unul, îl primește prima persoană de pe listă, pe care o anunțăm.',
  seat: {
    on: 'Aveți un loc',
    waiting: 'Sunteți pe lista de așteptare',
    off: 'Acum nu aveți loc aici',
    skip: 'Anulează doar {{date}}',
    skipQuestion: 'Anulați doar această dată? Le păstrați pe celelalte, iar prețul rămâne același.',
    leave: 'Renunț la loc',
    leaveQuestion: 'Renunțați la loc? Îl va primi următoarea persoană.',
  },
};
