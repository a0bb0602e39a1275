import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Čakacia listina',
  description: 'Ako prví sú tí, ktorým vyhovuje niektorý voľný čas.',
  button: 'Čakacia listina: možno objednať {{fitting}}',
  add: 'Pridať na čakaciu listinu',
  addShort: 'Pridať zákazníka',
  edit: 'Upraviť: {{name}}',
  created: 'Pridané na čakaciu listinu',
  updated: 'Čakacia listina bola uložená',
  deleted: 'Vyradené z čakacej listiny',
  deleteQuestion: 'Vyradiť zákazníka „{{name}}“ z čakacej listiny?',
  deleteConsequence: 'Príde o svoje miesto v poradí.',
  emptyTitle: 'Nikto nečaká',
  emptyText: 'Pridajte zákazníka, ktorý nenašiel vhodný čas. Keď sa nejaký uvoľní, zobrazí sa tu.',
  offered: 'Ponúknuté: {{when}}, podržané do {{until}}',
  anyone: 'Ktokoľvek',
  since: 'pridané {{date}}',
  book: 'Rezervovať: {{time}}',
  booked: '{{name}} má rezerváciu: {{when}}',
  when: 'Vyhovujúce časy',
  whenHint: 'Ak neoznačíte žiadny deň, vyhovuje akýkoľvek čas.',
  chooseCustomer: 'Vyberte zákazníka.',
  chooseService: 'Vyberte službu.',
  fields: {
    service: 'Služba',
    employee: 'Zamestnanec',
  },
  states: {
    waiting: 'Zatiaľ nie je voľný čas',
    expired: 'Posledný deň uplynul',
    notOffered: 'Už sa tu neponúka',
  },
  addAnyway: 'Napriek tomu pridať',
};
