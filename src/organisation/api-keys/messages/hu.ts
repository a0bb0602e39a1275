import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'API-kulcsok',
  text: 'A kulccsal egy másik program dolgozhat a Daybookban, egy jogosultsági kategória jogaival.',
  reference: 'API-leírás',
  none: 'Még nincs kulcs.',
  add: 'Új kulcs',
  make: 'Kulcs létrehozása',
  fields: {
    name: 'Név',
    nameHint: 'Mi használja. A változásnaplóban ez a név látszik.',
    category: 'Jogosultsági kategória',
    categoryHint: 'Olyat válasszon, amelyben csak a programnak szükséges jogok vannak.',
  },
  shownOnce: 'Másolja ki most a kulcsot, mert többé nem jelenik meg. Őrizze úgy, mint egy jelszót.',
  statuses: {
    active: 'Aktív',
    paused: 'Szünetel',
    revoked: 'Visszavonva',
  },
  paused: 'Nem működik, mert {{name}} már nem aktív adminisztrátor. Hozzon létre újat.',
  madeBy: 'Létrehozta: {{name}}, {{date}}',
  lastUsed: 'Utoljára használva: {{time}}',
  neverUsed: 'Még nem használták',
  revoke: 'Visszavonás',
  revokeQuestion: 'Visszavonja ezt: „{{name}}”?',
  revokeText: 'A kulcsot használó program azonnal elveszíti a hozzáférést. Ez nem vonható vissza.',
};
