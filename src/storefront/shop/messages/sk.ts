import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'E-shop',
  where: 'Kde si objednávku vyzdvihnete?',
  pickUpAt: 'Vyzdvihnutie: {{place}}',
  empty: 'Momentálne tu nie je nič v predaji.',
  signIn: 'Na objednanie sa prihláste',
  soldOut: 'Vypredané',
  more: 'Pridať: {{name}}',
  fewer: 'Odobrať: {{name}}',
  giftCard: {
    title: 'Darčeková karta',
    hint: 'Po zaplatení vám ju pošleme e-mailom.',
    amount: 'Hodnota ({{currency}})',
    owner: 'Pre koho (nepovinné)',
    invalid: 'Zadajte sumu vyššiu ako nula.',
  },
  checkOut: 'Pokračovať · {{amount}}',
  details: 'Vaša objednávka',
  coupon: {
    code: 'Kód kupónu',
    apply: 'Uplatniť',
    row: 'Kupón {{code}}',
  },
  total: 'Spolu',
  payment: 'Platba',
  payments: {
    online: 'Zaplatiť teraz kartou',
    pickUp: 'Zaplatiť pri prevzatí',
  },
  submit: {
    online: 'Objednať a zaplatiť',
    pickUp: 'Objednať s povinnosťou platby',
  },
  order: {
    number: 'Objednávka č. {{number}}',
    awaited: 'Čakáme na vašu platbu',
    received: 'Vašu objednávku sme prijali',
    processing: 'Vašu objednávku pripravujeme',
    ready: 'Pripravená na vyzdvihnutie',
    completed: 'Vaša objednávka je vybavená',
    cancelled: 'Táto objednávka je zrušená',
    refunded: 'Peniaze za túto objednávku boli vrátené',
    paid: 'Zaplatené',
    pickUp: 'Vyzdvihnutie',
    pay: 'Prejsť na platbu',
    cancel: 'Zrušiť objednávku',
    cancelQuestion: 'Zrušiť túto objednávku? Tovar vám už nebudeme držať.',
    back: 'Späť do e-shopu',
  },
};
