import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Chiavi API',
  text: 'Una chiave consente a un altro programma di lavorare in Daybook, con i permessi di una categoria.',
  reference: 'Documentazione API',
  none: 'Non ci sono ancora chiavi.',
  add: 'Nuova chiave',
  make: 'Crea la chiave',
  fields: {
    name: 'Nome',
    nameHint: 'Che cosa la usa. Questo nome compare nel registro modifiche.',
    category: 'Categoria di permessi',
    categoryHint: 'Ne scelga una con i soli permessi che servono al programma.',
  },
  shownOnce: 'Copi subito la chiave: non verrà più mostrata. La custodisca come una password.',
  statuses: {
    active: 'Attiva',
    paused: 'In pausa',
    revoked: 'Revocata',
  },
  paused: 'Non funziona perché {{name}} non è più un amministratore attivo. Ne crei una nuova.',
  madeBy: 'Creata da {{name}} in data {{date}}',
  lastUsed: 'Ultimo utilizzo: {{time}}',
  neverUsed: 'Mai usata',
  revoke: 'Revoca',
  revokeQuestion: 'Revocare «{{name}}»?',
  revokeText: 'Il programma che la usa perde subito l’accesso. L’operazione è irreversibile.',
};
