import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Bestellungen',
  emptyTitle: 'Noch keine Bestellungen',
  emptyText:
    'Kunden bestellen auf Ihrer Buchungsseite. Dort stehen die Produkte, die für den Onlineshop markiert sind.',
  giftCard: 'Geschenkkarte',
  order: 'Bestellung Nr. {{number}}',
  allStatuses: 'Alle Status',
  fields: {
    number: 'Bestellung',
    customer: 'Kunde',
    items: 'Artikel',
    date: 'Bestellt',
    location: 'Abholung',
    payment: 'Zahlung',
    status: 'Status',
    amount: 'Betrag',
    coupon: 'Coupon {{code}}',
    notes: 'Anmerkung des Kunden',
    byGiftCard: 'Per Geschenkkarte',
    rest: 'Restbetrag',
  },
  statuses: {
    received: 'Eingegangen',
    processing: 'In Bearbeitung',
    ready: 'Abholbereit',
    completed: 'Abgeschlossen',
    cancelled: 'Storniert',
    refunded: 'Erstattet',
  },
  payments: {
    online: 'Online bezahlt',
    pickUp: 'Bei Abholung bezahlt',
    awaited: 'Onlinezahlung ausstehend',
    due: 'Bei Abholung zu zahlen',
    none: 'Nicht bezahlt',
  },
  actions: {
    process: 'Bearbeitung starten',
    ready: 'Abholbereit',
    complete: 'Übergeben',
    pay: 'Kassieren',
    cancel: 'Bestellung stornieren',
    refund: 'Erstatten',
    sale: 'Verkauf öffnen',
  },
  cancel: {
    question: 'Bestellung Nr. {{number}} stornieren?',
    text: 'Die Ware geht wieder in den Verkauf. Das lässt sich nicht rückgängig machen.',
    keep: 'Behalten',
  },
  refund: {
    text: 'Der Rest des Verkaufs wird auf dem ursprünglichen Zahlungsweg erstattet. Produkte gehen zurück ins Lager, Geschenkkarten werden entwertet. Das lässt sich nicht rückgängig machen.',
    reason: 'Grund',
    done: 'Bestellung erstattet',
  },
  handOver: {
    dropCoupon: 'Coupon {{code}} weglassen',
    done: 'Bestellung abgeschlossen',
    dropGiftCard: 'Geschenkkarte ({{amount}}) weglassen',
  },
  settings: {
    title: 'Shop-Einstellungen',
    isOpen: 'Shop auf der Buchungsseite anzeigen',
    sellsGiftCards: 'Geschenkkarten verkaufen',
    payAtPickUp: 'Zahlung bei Abholung erlauben',
    payAtPickUpHint: 'Andernfalls erscheint der Shop nur, solange Stripe aktiv ist.',
    saved: 'Shop-Einstellungen gespeichert',
  },
  notices: {
    placed: '{{name}} hat die Bestellung Nr. {{number}} aufgegeben.',
    cancelled: '{{name}} hat die Bestellung Nr. {{number}} storniert.',
  },
};
