import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Chei API',
  text: 'O cheie îi permite altui program să lucreze în Daybook, cu drepturile unui rol.',
  reference: 'Documentația API',
  none: 'Încă nu există chei.',
  add: 'Cheie nouă',
  make: 'Creează cheia',
  fields: {
    name: 'Nume',
    nameHint: 'Ce o folosește. Acest nume apare în jurnalul de audit.',
    category: 'Rol',
    categoryHint: 'Alegeți unul care are doar drepturile necesare programului.',
  },
  shownOnce: 'Copiați cheia acum: nu va mai fi afișată. Păstrați-o ca pe o parolă.',
  statuses: {
    active: 'Activă',
    paused: 'Suspendată',
    revoked: 'Revocată',
  },
  paused: 'Nu funcționează, deoarece {{name}} nu mai este Admin activ. Creați una nouă.',
  madeBy: 'Creată de {{name}} pe {{date}}',
  lastUsed: 'Ultima utilizare: {{time}}',
  neverUsed: 'Niciodată folosită',
  revoke: 'Revocă',
  revokeQuestion: 'Revocați „{{name}}”?',
  revokeText: 'Programul care o folosește pierde imediat accesul. Acțiunea este ireversibilă.',
};
