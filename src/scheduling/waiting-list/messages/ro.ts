import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Listă de așteptare',
  description: 'Cei cărora li se potrivește o oră liberă apar primii.',
  button: 'Listă de așteptare: {{fitting}} de programat',
  add: 'Adaugă pe lista de așteptare',
  addShort: 'Adaugă client',
  edit: 'Editează: {{name}}',
  created: 'Adăugat pe lista de așteptare',
  updated: 'Lista de așteptare a fost salvată',
  deleted: 'Scos de pe lista de așteptare',
  deleteQuestion: 'Scoateți de pe lista de așteptare clientul {{name}}?',
  deleteConsequence: 'Își pierde locul pe listă.',
  emptyTitle: 'Nu așteaptă nimeni',
  emptyText:
    'Adăugați un client care nu a găsit o oră potrivită. Când se eliberează una, apare aici.',
  offered: 'Oferit: {{when}}, păstrat până la {{until}}',
  anyone: 'Oricine',
  since: 'adăugat pe {{date}}',
  book: 'Programează la {{time}}',
  booked: '{{name}} are programare: {{when}}',
  when: 'Ore potrivite',
  whenHint: 'Dacă nu bifați nicio zi, se potrivește orice oră.',
  chooseCustomer: 'Alegeți un client.',
  chooseService: 'Alegeți un serviciu.',
  fields: {
    service: 'Serviciu',
    employee: 'Angajat',
  },
  states: {
    waiting: 'Încă nicio oră liberă',
    expired: 'Ultima zi a trecut',
    notOffered: 'Nu se mai oferă aici',
  },
  addAnyway: 'Adaugă oricum',
};
