import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Shop',
  where: 'Wo holen Sie die Bestellung ab?',
  pickUpAt: 'Abholung: {{place}}',
  empty: 'Hier wird im Moment nichts verkauft.',
  signIn: 'Zum Bestellen anmelden',
  soldOut: 'Ausverkauft',
  more: '{{name}} hinzufügen',
  fewer: '{{name}} entfernen',
  giftCard: {
    title: 'Geschenkkarte',
    hint: 'Sie erhalten sie nach der Zahlung per E-Mail.',
    amount: 'Wert ({{currency}})',
    owner: 'Für wen (optional)',
    invalid: 'Geben Sie einen Betrag über null ein.',
  },
  checkOut: 'Weiter · {{amount}}',
  details: 'Ihre Bestellung',
  coupon: {
    code: 'Geschenkkarten- oder Couponcode',
    apply: 'Einlösen',
    row: 'Coupon {{code}}',
  },
  total: 'Gesamt',
  payment: 'Zahlung',
  payments: {
    online: 'Jetzt per Karte zahlen',
    pickUp: 'Bei Abholung zahlen',
  },
  submit: {
    online: 'Zahlungspflichtig bestellen',
    pickUp: 'Zahlungspflichtig bestellen',
  },
  order: {
    number: 'Bestellung Nr. {{number}}',
    awaited: 'Wir warten auf Ihre Zahlung',
    received: 'Ihre Bestellung ist eingegangen',
    processing: 'Wir bereiten Ihre Bestellung vor',
    ready: 'Abholbereit',
    completed: 'Ihre Bestellung ist abgeschlossen',
    cancelled: 'Diese Bestellung ist storniert',
    refunded: 'Diese Bestellung wurde erstattet',
    paid: 'Bezahlt',
    pickUp: 'Abholung',
    pay: 'Zur Zahlung',
    cancel: 'Bestellung stornieren',
    cancelQuestion:
      'Diese Bestellung stornieren? Die Ware wird dann nicht mehr für Sie zurückgelegt.',
    back: 'Zurück zum Shop',
  },
  byGiftCard: 'Per Geschenkkarte',
  rest: 'Restbetrag',
};
