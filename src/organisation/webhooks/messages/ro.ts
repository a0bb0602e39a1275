import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webhookuri',
  text: 'Daybook apelează adresa dvs. la fiecare schimbare și reîncearcă timp de trei zile.',
  none: 'Încă nu există webhookuri.',
  add: 'Webhook nou',
  open: 'Deschide',
  states: {
    on: 'Pornit',
    failing: 'Cu erori',
    off: 'Oprit',
  },
  tabs: {
    log: 'Livrări',
    settings: 'Setări',
  },
  fields: {
    name: 'Nume',
    url: 'Adresă',
    recordTypes: 'Modificări la',
    recordTypesHint: 'Lăsați gol pentru a primi tot.',
    active: 'Pornit',
  },
  saved: 'Webhook salvat',
  deleted: 'Webhook șters',
  deleteQuestion: 'Ștergeți „{{name}}”?',
  deleteText: 'Se șterge și jurnalul lui, iar ce este încă în așteptare nu se mai trimite.',
  secret: 'Secret de semnare',
  shownOnce:
    'Copiați secretul acum: nu va mai fi afișat. Programul dvs. verifică cu el semnătura fiecărei livrări.',
  replace: 'Înlocuiește secretul',
  replaceQuestion: 'Înlocuiți secretul?',
  replaceText:
    'Livrările se semnează imediat cu cel nou. Cele refuzate între timp de programul dvs. se reîncearcă.',
  onlyFailed: 'Doar eșuate',
  sendTest: 'Trimite un test',
  sendAgain: 'Retrimite',
  noDeliveries: 'Nimic în ultimele 30 de zile.',
  statuses: {
    pending: 'În așteptare',
    delivered: 'Livrată',
    failed: 'Eșuată',
  },
  attempts_one: '{{count}} încercare',
  attempts_few: '{{count}} încercări',
  attempts_other: '{{count}} de încercări',
  nextAttempt: 'Următoarea încercare: {{time}}',
  problems: {
    status: 'Răspunsul a fost HTTP {{status}}',
    timeout: 'Niciun răspuns în 10 secunde',
    unreachable: 'Adresa nu a putut fi accesată',
    certificate: 'Certificatul ei nu este valid',
    privateAddress: 'Adresa este într-o rețea privată',
    switchedOff: 'Webhookul a fost oprit',
    unreadable: 'Secretul nu mai poate fi citit după o restaurare. Înlocuiți-l.',
  },
};
