import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Értékelések',
  verified: 'Csak az írhat, aki járt nálunk. Megjelenés előtt mindet elolvassuk.',
  none: 'Még nincs értékelés.',
  stars: '5-ből {{rating}}',
  average_one: '{{average}} ({{count}} értékelés)',
  average_other: '{{average}} ({{count}} értékelés)',
  anonymous: 'Egy vendég',
  ourReply: 'Válaszunk: {{reply}}',
  more: 'Továbbiak',
  write: {
    title: 'Milyen volt a látogatás?',
    rating: 'Pontszám',
    comment: 'Írjon róla (nem kötelező)',
    name: 'Megjelenő név (nem kötelező)',
    nameHint: 'Az értékelés megjelenhet ezen az oldalon. Hogy ki írta, csak mi látjuk.',
    submit: 'Értékelés küldése',
    thanks: 'Köszönjük',
    moderated: 'Megjelenés előtt minden értékelést elolvasunk.',
  },
  statuses: {
    pending: 'Új',
    published: 'Közzétett',
    hidden: 'Rejtett',
  },
  moderation: {
    description: 'Amit az ügyfelek a látogatás után írtak. Közzétételig semmi sem nyilvános.',
    off: 'A cégbeállításokban az „Értékelések megjelenítése” ki van kapcsolva, ezért a foglalási oldalon nincs értékeléslista.',
    none: 'Itt nincs értékelés',
    noneText:
      'Az ügyfelek a foglalás linkjéről vagy a fiókjukból írhatnak, ha a látogatás lezárult.',
    shownAs: 'így jelenik meg: „{{name}}”',
    private: 'Az esemény vagy időszak miatt rejtett',
    publish: 'Közzététel',
    hide: 'Elrejtés',
    reply: 'Válasz',
    replyLabel: 'Nyilvános válasz',
  },
};
