import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Șabloane de e-mail',
  description: 'Texte de la care să porniți un mesaj sau o campanie.',
  add: 'Șablon nou',
  emptyTitle: 'Încă nu există șabloane de e-mail',
  emptyText: 'Păstrați răspunsurile pe care le scrieți mereu.',
  saved: 'Șablon salvat',
  deleted: 'Șablon șters',
  deleteQuestion: 'Ștergeți „{{name}}”?',
  deleteText: 'Mesajele și campaniile create din el rămân neschimbate.',
  use: 'Șablon',
  fields: { category: 'Categorie', subject: 'Subiect', content: 'Text' },
};
