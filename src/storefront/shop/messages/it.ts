import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Negozio',
  where: 'Dove vuole ritirare?',
  pickUpAt: 'Ritiro presso {{place}}',
  empty: 'Al momento qui non c’è nulla in vendita.',
  signIn: 'Accedi per ordinare',
  soldOut: 'Esaurito',
  more: 'Aggiungi {{name}}',
  fewer: 'Rimuovi {{name}}',
  giftCard: {
    title: 'Carta regalo',
    hint: 'Gliela inviamo per e-mail dopo il pagamento.',
    amount: 'Valore ({{currency}})',
    owner: 'Per chi (facoltativo)',
    invalid: 'Inserisca un importo maggiore di zero.',
  },
  checkOut: 'Continua · {{amount}}',
  details: 'Il suo ordine',
  coupon: {
    code: 'Codice coupon',
    apply: 'Applica',
    row: 'Coupon {{code}}',
  },
  total: 'Totale',
  payment: 'Pagamento',
  payments: {
    online: 'Paga ora con carta',
    pickUp: 'Paga al ritiro',
  },
  submit: {
    online: 'Ordina e paga',
    pickUp: 'Ordine con obbligo di pagare',
  },
  order: {
    number: 'Ordine n. {{number}}',
    awaited: 'In attesa del suo pagamento',
    received: 'Abbiamo ricevuto il suo ordine',
    processing: 'Stiamo preparando il suo ordine',
    ready: 'Pronto per il ritiro',
    completed: 'Il suo ordine è completato',
    cancelled: 'Questo ordine è annullato',
    refunded: 'Questo ordine è stato rimborsato',
    paid: 'Pagato',
    pickUp: 'Ritiro',
    pay: 'Vai al pagamento',
    cancel: 'Annulla l’ordine',
    cancelQuestion: 'Annullare questo ordine? Gli articoli non saranno più tenuti da parte.',
    back: 'Torna al negozio',
  },
};
