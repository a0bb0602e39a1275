import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Rendelések',
  emptyTitle: 'Még nincs rendelés',
  emptyText:
    'Az ügyfelek a nyilvános oldalról rendelnek. Ott a webshopba szánt termékek jelennek meg.',
  giftCard: 'Ajándékkártya',
  order: '{{number}}. rendelés',
  allStatuses: 'Minden állapot',
  fields: {
    number: 'Rendelés',
    customer: 'Ügyfél',
    items: 'Tételek',
    date: 'Leadva',
    location: 'Átvétel',
    payment: 'Fizetés',
    status: 'Állapot',
    amount: 'Összeg',
    coupon: 'Kupon: {{code}}',
    byGiftCard: 'Ajándékkártyával',
    rest: 'Fennmaradó összeg',
    notes: 'Az ügyfél megjegyzése',
  },
  statuses: {
    received: 'Beérkezett',
    processing: 'Feldolgozás alatt',
    ready: 'Átvehető',
    completed: 'Teljesítve',
    cancelled: 'Lemondva',
    refunded: 'Visszatérítve',
  },
  payments: {
    online: 'Online fizetve',
    pickUp: 'Átvételkor fizetve',
    awaited: 'Online fizetésre vár',
    due: 'Átvételkor fizetendő',
    none: 'Nincs kifizetve',
  },
  actions: {
    process: 'Feldolgozás indítása',
    ready: 'Átvehető',
    complete: 'Átadás',
    pay: 'Fizetés',
    cancel: 'Rendelés lemondása',
    refund: 'Visszatérítés',
    sale: 'Eladás megnyitása',
  },
  cancel: {
    question: 'Lemondja a(z) {{number}}. rendelést?',
    text: 'A termékei újra megvásárolhatók lesznek. Ez nem vonható vissza.',
    keep: 'Maradjon',
  },
  refund: {
    text: 'Az eladásból megmaradt összeg úgy megy vissza, ahogy fizették. A termékek készletre kerülnek, az ajándékkártyák kiürülnek. Ez nem vonható vissza.',
    reason: 'Indok',
    done: 'A rendelés visszatérítve',
  },
  handOver: {
    dropCoupon: 'A(z) {{code}} kupon elhagyása',
    done: 'A rendelés teljesítve',
    dropGiftCard: 'Az ajándékkártya ({{amount}}) elhagyása',
  },
  settings: {
    title: 'A webshop beállításai',
    isOpen: 'A webshop megjelenik a nyilvános oldalon',
    sellsGiftCards: 'Ajándékkártyák árusítása',
    payAtPickUp: 'Átvételkor is lehet fizetni',
    payAtPickUpHint: 'Enélkül a webshop csak aktív Stripe mellett jelenik meg.',
    saved: 'A webshop beállításai mentve',
  },
  notices: {
    placed: '{{name}} leadta a(z) {{number}}. rendelést.',
    cancelled: '{{name}} lemondta a(z) {{number}}. rendelést.',
  },
};
