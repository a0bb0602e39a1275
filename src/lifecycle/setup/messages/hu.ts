import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: '{{company}} beállítása',
  description:
    'Adja meg, hol és mikor dolgozik. További helyszíneket és munkatársakat később is felvehet.',
  location: 'A helyszín',
  hours: 'Nyitvatartás',
  money: 'Pénznem és nyelv',
  currency: 'Pénznem',
  vat: 'Szokásos áfakulcs',
  language: 'Az ügyfelek nyelve',
  submit: 'Beállítás befejezése',
  done: 'A cége készen áll',
  waiting: 'Előbb egy adminisztrátornak be kell fejeznie a cég beállítását.',
};
