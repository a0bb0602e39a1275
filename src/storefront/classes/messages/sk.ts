import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Lekcie a kurzy',
  none: 'Momentálne nie je nič naplánované.',
  signIn: 'Prihláste sa a uvidíte všetko, čo je pre vás dostupné',
  next: 'Najbližšie: {{when}}',
  dates_one: '{{count}} termín',
  dates_few: '{{count}} termíny',
  dates_many: '{{count}} termínu',
  dates_other: '{{count}} termínov',
  seatsLeft_one: 'Zostáva {{count}} miesto',
  seatsLeft_few: 'Zostávajú {{count}} miesta',
  seatsLeft_many: 'Zostáva {{count}} miesta',
  seatsLeft_other: 'Zostáva {{count}} miest',
  free: 'Zadarmo',
  access: {
    waitingList: 'Obsadené, s čakacou listinou',
    full: 'Obsadené',
    closed: 'Pre účasť nás kontaktujte',
  },
  join: 'Rezervovať miesto',
  wait: 'Zapísať sa na čakaciu listinu',
  willWait: 'Je obsadené. Keď sa miesto uvoľní, dostane ho prvý v poradí a napíšeme mu.',
  seat: {
    on: 'Máte miesto',
    waiting: 'Ste na čakacej listine',
    off: 'Teraz tu nemáte miesto',
    skip: 'Vynechať len {{date}}',
    skipQuestion: 'Zrušiť len tento termín? Ostatné vám zostanú a cena sa nezmení.',
    leave: 'Vzdať sa miesta',
    leaveQuestion: 'Vzdať sa miesta? Dostane ho ďalší v poradí.',
  },
};
