import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Naptár-feliratkozás',
  description:
    'Nézze meg a foglalásait másik naptáralkalmazásban. A link birtokában bárki láthatja őket, az ügyfelek nevével és a megjegyzésekkel együtt.',
  create: 'Link létrehozása',
  replace: 'Link cseréje',
  revoke: 'Kikapcsolás',
  replaceQuestion: 'Lecseréli a linket?',
  revokeQuestion: 'Kikapcsolja a feliratkozást?',
  consequence: 'A jelenlegi linket használó naptárak nem frissülnek tovább.',
  onSince: 'A link létrehozva: {{date}}',
  paused: 'A feliratkozás szünetel, amíg nincs joga a naptár megtekintéséhez.',
  link: 'Az Ön privát linkje',
  shownOnce: 'Csak most látható. Iratkozzon fel rá a naptáralkalmazásában.',
  block: 'Lefoglalt idő',
};
