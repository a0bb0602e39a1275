import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Kľúče API',
  text: 'Kľúč umožňuje inému programu pracovať v Daybooku s právami jednej skupiny oprávnení.',
  reference: 'Dokumentácia API',
  none: 'Zatiaľ nie sú žiadne kľúče.',
  add: 'Nový kľúč',
  make: 'Vytvoriť kľúč',
  fields: {
    name: 'Názov',
    nameHint: 'Čo ho používa. Tento názov sa zobrazí v histórii zmien.',
    category: 'Skupina oprávnení',
    categoryHint: 'Vyberte takú, ktorá má len práva, ktoré program potrebuje.',
  },
  shownOnce: 'Skopírujte si kľúč teraz: už sa nezobrazí. Chráňte ho ako heslo.',
  statuses: {
    active: 'Aktívny',
    paused: 'Pozastavený',
    revoked: 'Zneplatnený',
  },
  paused: 'Nefunguje, pretože {{name}} už nie je aktívny Admin. Vytvorte nový.',
  madeBy: 'Vytvorený {{date}} ({{name}})',
  lastUsed: 'Naposledy použitý {{time}}',
  neverUsed: 'Nikdy nepoužitý',
  revoke: 'Zneplatniť',
  revokeQuestion: 'Zneplatniť kľúč „{{name}}“?',
  revokeText: 'Program, ktorý ho používa, okamžite stratí prístup. Tento krok nemožno vrátiť späť.',
};
