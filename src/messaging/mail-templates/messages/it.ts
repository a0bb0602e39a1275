import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Modelli e-mail',
  description: 'Testi da cui partire per un messaggio o una campagna.',
  add: 'Nuovo modello',
  emptyTitle: 'Ancora nessun modello e-mail',
  emptyText: 'Conservi le risposte che scrive di continuo.',
  saved: 'Modello salvato',
  deleted: 'Modello eliminato',
  deleteQuestion: 'Eliminare «{{name}}»?',
  deleteText: 'I messaggi e le campagne creati da questo modello restano invariati.',
  use: 'Modello',
  fields: { category: 'Categoria', subject: 'Oggetto', content: 'Testo' },
};
