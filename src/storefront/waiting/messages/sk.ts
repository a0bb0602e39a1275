import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Ste na čakacej listine',
  hint: 'Keď sa uvoľní termín, ktorý vám vyhovuje, napíšeme vám a krátko ho pre vás podržíme.',
  until: 'Do',
  leave: 'Odhlásiť sa z čakacej listiny',
  leaveQuestion: 'Odhlásiť sa z listiny? Prídete o svoje miesto v poradí.',
  gone: 'Už nie ste na čakacej listine',
  goneHint:
    'Ak ste termín prijali a zaplatili prípadnú zálohu, potvrdenie máte v e-maile. Inak sa môžete zapísať znova.',
  chooseFirst: 'Najprv si vyberte službu a potom sa zapíšte na jej čakaciu listinu.',
  join: {
    title: 'Zápis na čakaciu listinu',
    hint: 'Povedzte nám, kedy by ste mohli prísť. Ak vám vyhovuje akýkoľvek čas, nevyberajte nič.',
    days: 'Dni',
    times: 'Časť dňa',
    morning: 'Do 12:00',
    afternoon: '12:00 – 17:00',
    evening: 'Po 17:00',
    howLong: 'Ako dlho môžete čakať',
    weeks_one: '{{count}} týždeň',
    weeks_few: '{{count}} týždne',
    weeks_many: '{{count}} týždňa',
    weeks_other: '{{count}} týždňov',
    submit: 'Zapísať ma',
  },
  offer: {
    unpaid: 'Prijatím tohto termínu prídete o miesto na listine, aj keď potom nezaplatíte.',
    title: 'Máme pre vás voľný termín',
    held: 'Držíme ho do {{when}}.',
    accept: 'Rezervovať tento termín',
    decline: 'Nie, ďakujem, počkám',
    missed: 'Posledná ponuka sa skončila.',
  },
};
