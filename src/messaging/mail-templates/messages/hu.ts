import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'E-mail-sablonok',
  description: 'Szövegek, amelyekből levél vagy kampány indítható.',
  add: 'Új sablon',
  emptyTitle: 'Még nincs e-mail-sablon',
  emptyText: 'Mentse el a válaszokat, amelyeket újra meg újra leír.',
  saved: 'Sablon mentve',
  deleted: 'Sablon törölve',
  deleteQuestion: 'Törli ezt: {{name}}?',
  deleteText: 'A belőle készült levelek és kampányok nem változnak.',
  use: 'Sablon',
  fields: { category: 'Kategória', subject: 'Tárgy', content: 'Szöveg' },
};
