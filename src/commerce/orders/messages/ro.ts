import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Comenzi',
  emptyTitle: 'Încă nu există comenzi',
  emptyText:
    'Clienții comandă de pe pagina dvs. publică. Acolo apar produsele marcate pentru magazinul online.',
  giftCard: 'Card cadou',
  order: 'Comanda nr. {{number}}',
  allStatuses: 'Toate stările',
  fields: {
    number: 'Comandă',
    customer: 'Client',
    items: 'Articole',
    date: 'Plasată',
    location: 'Ridicare',
    payment: 'Plată',
    status: 'Stare',
    amount: 'Sumă',
    coupon: 'Cupon {{code}}',
    notes: 'Nota clientului',
    byGiftCard: 'Cu card cadou',
    rest: 'Diferență',
  },
  statuses: {
    received: 'Primită',
    processing: 'În pregătire',
    ready: 'Gata de ridicare',
    completed: 'Finalizată',
    cancelled: 'Anulată',
    refunded: 'Rambursată',
  },
  payments: {
    online: 'Plătită online',
    pickUp: 'Plătită la ridicare',
    awaited: 'Se așteaptă plata online',
    due: 'De plătit la ridicare',
    none: 'Neplătită',
  },
  actions: {
    process: 'Începe pregătirea',
    ready: 'Gata de ridicare',
    complete: 'Predă',
    pay: 'Încasează',
    cancel: 'Anulează comanda',
    refund: 'Rambursează',
    sale: 'Deschide vânzarea',
  },
  cancel: {
    question: 'Anulați comanda nr. {{number}}?',
    text: 'Produsele ei revin la vânzare. Acțiunea este ireversibilă.',
    keep: 'Păstrează',
  },
  refund: {
    text: 'Ce a rămas din vânzare se restituie prin metoda de plată inițială. Produsele revin în stoc, iar cardurile cadou se golesc. Acțiunea este ireversibilă.',
    reason: 'Motiv',
    done: 'Comandă rambursată',
  },
  handOver: {
    dropCoupon: 'Nu aplica cuponul {{code}}',
    done: 'Comandă finalizată',
    dropGiftCard: 'Nu folosi cardul cadou ({{amount}})',
  },
  settings: {
    title: 'Setările magazinului',
    isOpen: 'Afișează magazinul pe pagina publică',
    sellsGiftCards: 'Vinde carduri cadou',
    payAtPickUp: 'Permite plata la ridicare',
    payAtPickUpHint: 'Altfel, magazinul apare doar cât timp Stripe este activ.',
    saved: 'Setările magazinului au fost salvate',
  },
  notices: {
    placed: '{{name}} a plasat comanda nr. {{number}}.',
    cancelled: '{{name}} a anulat comanda nr. {{number}}.',
  },
};
