import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Flux de calendar',
  description:
    'Vedeți-vă programările în altă aplicație de calendar. Oricine are linkul le poate citi, cu numele clienților și notele.',
  create: 'Creează link',
  replace: 'Înlocuiește linkul',
  revoke: 'Oprește',
  replaceQuestion: 'Înlocuiți linkul?',
  revokeQuestion: 'Opriți fluxul?',
  consequence: 'Calendarele care folosesc linkul actual nu se vor mai actualiza.',
  onSince: 'Link creat: {{date}}',
  paused: 'Fluxul este suspendat cât timp nu aveți dreptul să vedeți calendarul.',
  link: 'Linkul dvs. privat',
  shownOnce: 'Este afișat doar acum. Abonați-vă la el din aplicația de calendar.',
  block: 'Timp blocat',
};
