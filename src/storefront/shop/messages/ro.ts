import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Magazin',
  where: 'De unde ridicați comanda?',
  pickUpAt: 'Ridicare de la {{place}}',
  empty: 'Momentan nu este nimic de vânzare aici.',
  signIn: 'Conectați-vă pentru a comanda',
  soldOut: 'Stoc epuizat',
  more: 'Adaugă {{name}}',
  fewer: 'Elimină {{name}}',
  giftCard: {
    title: 'Card cadou',
    hint: 'Îl primiți pe e-mail după plată.',
    amount: 'Valoare ({{currency}})',
    owner: 'Pentru cine (opțional)',
    invalid: 'Introduceți o sumă mai mare decât zero.',
  },
  checkOut: 'Continuă · {{amount}}',
  details: 'Comanda dvs.',
  coupon: {
    code: 'Cod de cupon',
    apply: 'Aplică',
    row: 'Cupon {{code}}',
  },
  total: 'Total',
  payment: 'Plată',
  payments: {
    online: 'Plătesc acum cu cardul',
    pickUp: 'Plătesc la ridicare',
  },
  submit: {
    online: 'Comandă și plătește',
    pickUp: 'Comandă cu obligație de plată',
  },
  order: {
    number: 'Comanda nr. {{number}}',
    awaited: 'Așteptăm plata dvs.',
    received: 'Am primit comanda dvs.',
    processing: 'Pregătim comanda dvs.',
    ready: 'Gata de ridicare',
    completed: 'Comanda dvs. este finalizată',
    cancelled: 'Această comandă este anulată',
    refunded: 'Această comandă a fost rambursată',
    paid: 'Plătită',
    pickUp: 'Ridicare',
    pay: 'Mergi la plată',
    cancel: 'Anulează comanda',
    cancelQuestion: 'Anulați această comandă? Produsele nu vă vor mai fi păstrate.',
    back: 'Înapoi la magazin',
  },
};
