import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Odber kalendára',
  description:
    'Majte svoje termíny aj v inej kalendárovej aplikácii. Každý, kto má odkaz, ich môže čítať aj s menami zákazníkov a poznámkami.',
  create: 'Vytvoriť odkaz',
  replace: 'Nahradiť odkaz',
  revoke: 'Vypnúť',
  replaceQuestion: 'Nahradiť odkaz?',
  revokeQuestion: 'Vypnúť odber?',
  consequence: 'Kalendáre so súčasným odkazom sa prestanú aktualizovať.',
  onSince: 'Odkaz vytvorený: {{date}}',
  paused: 'Odber je pozastavený, kým nemáte právo vidieť kalendár.',
  link: 'Váš súkromný odkaz',
  shownOnce: 'Zobrazí sa len teraz. Prihláste sa na jeho odber vo svojej kalendárovej aplikácii.',
  block: 'Blokácia',
};
