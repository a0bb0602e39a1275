import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Kezdőlap',
  working: {
    title: 'Ma dolgozik',
    empty: 'Ma itt senki sem dolgozik.',
  },
  today: {
    title: 'Mai beosztás',
    empty: 'Mára nincs foglalás.',
    open: 'Naptár megnyitása',
  },
  link: {
    title: 'Foglalási oldala',
    text: 'Ossza meg ezt a hivatkozást, és az ügyfelek maguk foglalnak a szabad időpontokra.',
    copy: 'Hivatkozás másolása',
    copied: 'Másolva',
  },
  start: {
    title: 'Az első foglalás előtt',
    text: 'Vegye fel a munkatársait, majd egy szolgáltatást, amelyet végeznek.',
    employee: 'Új munkatárs',
    service: 'Új szolgáltatás',
  },
};
