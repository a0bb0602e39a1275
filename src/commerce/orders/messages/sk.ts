import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Objednávky',
  emptyTitle: 'Zatiaľ žiadne objednávky',
  emptyText:
    'Zákazníci objednávajú na vašej rezervačnej stránke. Sú na nej produkty označené pre e-shop.',
  giftCard: 'Darčeková karta',
  order: 'Objednávka č. {{number}}',
  allStatuses: 'Všetky stavy',
  fields: {
    number: 'Objednávka',
    customer: 'Zákazník',
    items: 'Položky',
    date: 'Vytvorená',
    location: 'Vyzdvihnutie',
    payment: 'Platba',
    status: 'Stav',
    amount: 'Suma',
    coupon: 'Kupón {{code}}',
    notes: 'Poznámka zákazníka',
    byGiftCard: 'Darčekovou kartou',
    rest: 'Zvyšok',
  },
  statuses: {
    received: 'Prijatá',
    processing: 'Pripravuje sa',
    ready: 'Na vyzdvihnutie',
    completed: 'Vybavená',
    cancelled: 'Zrušená',
    refunded: 'Vrátená',
  },
  payments: {
    online: 'Zaplatené online',
    pickUp: 'Zaplatené pri prevzatí',
    awaited: 'Čaká na online platbu',
    due: 'Platba pri prevzatí',
    none: 'Nezaplatené',
  },
  actions: {
    process: 'Začať pripravovať',
    ready: 'Na vyzdvihnutie',
    complete: 'Odovzdať',
    pay: 'Prijať platbu',
    cancel: 'Zrušiť objednávku',
    refund: 'Vrátiť peniaze',
    sale: 'Otvoriť predaj',
  },
  cancel: {
    question: 'Zrušiť objednávku č. {{number}}?',
    text: 'Tovar sa vráti do predaja. Tento krok nemožno vrátiť späť.',
    keep: 'Ponechať',
  },
  refund: {
    text: 'Zvyšok predaja sa vráti tak, ako bol zaplatený. Produkty sa vrátia na sklad a darčekové karty sa vynulujú. Tento krok nemožno vrátiť späť.',
    reason: 'Dôvod',
    done: 'Peniaze za objednávku boli vrátené',
  },
  handOver: {
    dropCoupon: 'Vynechať kupón {{code}}',
    done: 'Objednávka bola vybavená',
    dropGiftCard: 'Vynechať darčekovú kartu ({{amount}})',
  },
  settings: {
    title: 'Nastavenia e-shopu',
    isOpen: 'Zobraziť e-shop na rezervačnej stránke',
    sellsGiftCards: 'Predávať darčekové karty',
    payAtPickUp: 'Povoliť platbu pri prevzatí',
    payAtPickUpHint: 'Bez toho sa e-shop zobrazuje, len keď je Stripe aktívny.',
    saved: 'Nastavenia e-shopu boli uložené',
  },
  notices: {
    placed: '{{name}}: nová objednávka č. {{number}}.',
    cancelled: '{{name}} ruší objednávku č. {{number}}.',
  },
};
