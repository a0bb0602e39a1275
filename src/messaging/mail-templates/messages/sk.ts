import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'E-mailové šablóny',
  description: 'Texty, z ktorých môžete začať správu alebo kampaň.',
  add: 'Nová šablóna',
  emptyTitle: 'Zatiaľ žiadne e-mailové šablóny',
  emptyText: 'Uložte si odpovede, ktoré píšete stále dokola.',
  saved: 'Šablóna bola uložená',
  deleted: 'Šablóna bola odstránená',
  deleteQuestion: 'Odstrániť šablónu „{{name}}“?',
  deleteText: 'Správy a kampane, ktoré z nej vznikli, sa nezmenia.',
  use: 'Šablóna',
  fields: { category: 'Kategória', subject: 'Predmet', content: 'Text' },
};
