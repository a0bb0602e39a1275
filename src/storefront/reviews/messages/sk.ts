import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Recenzie',
  verified:
    'Písať ich môžu len zákazníci, ktorí nás navštívili. Každú si pred zverejnením prečítame.',
  none: 'Zatiaľ nie sú žiadne recenzie.',
  stars: '{{rating}} z 5',
  average_one: '{{average}} z {{count}} recenzie',
  average_few: '{{average}} z {{count}} recenzií',
  average_many: '{{average}} z {{count}} recenzie',
  average_other: '{{average}} z {{count}} recenzií',
  anonymous: 'Zákazník',
  ourReply: 'Naša odpoveď: {{reply}}',
  more: 'Zobraziť viac',
  write: {
    title: 'Aká bola vaša návšteva?',
    rating: 'Hodnotenie',
    comment: 'Napíšte nám viac (nepovinné)',
    name: 'Zobrazované meno (nepovinné)',
    nameHint: 'Vaša recenzia sa môže zobraziť na tejto stránke. Kto ju napísal, vidíme len my.',
    submit: 'Odoslať recenziu',
    thanks: 'Ďakujeme',
    moderated: 'Každú recenziu si pred zverejnením prečítame.',
  },
  statuses: {
    pending: 'Nová',
    published: 'Zverejnená',
    hidden: 'Skrytá',
  },
  moderation: {
    description: 'Čo zákazníci napísali po návšteve. Nič nie je verejné, kým to nezverejníte.',
    off: 'Voľba „Zobrazovať recenzie“ je v nastaveniach firmy vypnutá, preto na rezervačnej stránke zoznam recenzií nie je.',
    none: 'Žiadne recenzie',
    noneText:
      'Zákazníci ich píšu po dokončenej návšteve cez odkaz na rezerváciu alebo vo svojom účte.',
    shownAs: 'zobrazuje sa ako „{{name}}“',
    private: 'Neverejná podľa podujatia alebo obdobia',
    publish: 'Zverejniť',
    hide: 'Skryť',
    reply: 'Odpovedať',
    replyLabel: 'Vaša verejná odpoveď',
  },
};
