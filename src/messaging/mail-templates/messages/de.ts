import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'E-Mail-Vorlagen',
  description: 'Texte als Ausgangspunkt für eine Nachricht oder Kampagne.',
  add: 'Neue Vorlage',
  emptyTitle: 'Noch keine E-Mail-Vorlagen',
  emptyText: 'Speichern Sie Antworten, die Sie immer wieder schreiben.',
  saved: 'Vorlage gespeichert',
  deleted: 'Vorlage gelöscht',
  deleteQuestion: '„{{name}}“ löschen?',
  deleteText: 'Daraus erstellte Nachrichten und Kampagnen bleiben unverändert.',
  use: 'Vorlage',
  fields: { category: 'Kategorie', subject: 'Betreff', content: 'Text' },
};
