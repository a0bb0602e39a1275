import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Várólista',
  description: 'Elöl állnak, akiknek van megfelelő szabad időpont.',
  button: 'Várólista: {{fitting}} foglalható',
  add: 'Felvétel a várólistára',
  addShort: 'Ügyfél felvétele',
  edit: 'Szerkesztés: {{name}}',
  created: 'Felkerült a várólistára',
  updated: 'Várólista mentve',
  deleted: 'Lekerült a várólistáról',
  deleteQuestion: 'Leveszi a várólistáról: {{name}}?',
  deleteConsequence: 'Elveszíti a helyét a listán.',
  emptyTitle: 'Senki sem várakozik',
  emptyText: 'Vegye fel, aki nem talált megfelelő időpontot. Ha felszabadul egy, itt megjelenik.',
  offered: 'Felajánlva: {{when}}, tartjuk eddig: {{until}}',
  anyone: 'Bárki',
  since: 'felvéve: {{date}}',
  book: 'Foglalás: {{time}}',
  booked: '{{name}} időpontja lefoglalva: {{when}}',
  when: 'Megfelelő időpontok',
  whenHint: 'Ha egy nap sincs bejelölve, bármelyik időpont megfelel.',
  chooseCustomer: 'Válasszon ügyfelet.',
  chooseService: 'Válasszon szolgáltatást.',
  fields: {
    service: 'Szolgáltatás',
    employee: 'Munkatárs',
  },
  states: {
    waiting: 'Még nincs szabad időpont',
    expired: 'Az utolsó nap elmúlt',
    notOffered: 'Itt már nem érhető el',
  },
  addAnyway: 'Hozzáadás mégis',
};
