import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webshop',
  where: 'Hol veszi át?',
  pickUpAt: 'Átvétel: {{place}}',
  empty: 'Itt jelenleg nincs megvásárolható termék.',
  signIn: 'Jelentkezzen be a rendeléshez',
  soldOut: 'Elfogyott',
  more: '{{name}} hozzáadása',
  fewer: '{{name}} elvétele',
  giftCard: {
    title: 'Ajándékkártya',
    hint: 'Fizetés után e-mailben küldjük el.',
    amount: 'Érték ({{currency}})',
    owner: 'Kinek szól (nem kötelező)',
    invalid: 'Nullánál nagyobb összeget adjon meg.',
  },
  checkOut: 'Tovább · {{amount}}',
  details: 'Az Ön rendelése',
  coupon: {
    code: 'Kuponkód',
    apply: 'Beváltás',
    row: 'Kupon: {{code}}',
  },
  total: 'Végösszeg',
  payment: 'Fizetés',
  payments: {
    online: 'Fizetés most, bankkártyával',
    pickUp: 'Fizetés átvételkor',
  },
  submit: {
    online: 'Megrendelem és fizetek',
    pickUp: 'Megrendelem, fizetési kötelezettséggel',
  },
  order: {
    number: '{{number}}. rendelés',
    awaited: 'A fizetésére várunk',
    received: 'Megkaptuk a rendelését',
    processing: 'Készítjük a rendelését',
    ready: 'Átvehető',
    completed: 'A rendelése teljesült',
    cancelled: 'A rendelést lemondták',
    refunded: 'A rendelést visszatérítettük',
    paid: 'Fizetve',
    pickUp: 'Átvétel',
    pay: 'Tovább a fizetéshez',
    cancel: 'A rendelés lemondása',
    cancelQuestion: 'Lemondja a rendelést? A termékeit nem tesszük félre tovább.',
    back: 'Vissza a webshopba',
  },
};
