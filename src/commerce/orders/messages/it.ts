import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Ordini',
  emptyTitle: 'Ancora nessun ordine',
  emptyText:
    'I clienti ordinano dalla sua pagina pubblica, che mostra i prodotti destinati al negozio online.',
  giftCard: 'Carta regalo',
  order: 'Ordine n. {{number}}',
  allStatuses: 'Tutti gli stati',
  fields: {
    number: 'Ordine',
    customer: 'Cliente',
    items: 'Articoli',
    date: 'Data',
    location: 'Ritiro',
    payment: 'Pagamento',
    status: 'Stato',
    amount: 'Importo',
    coupon: 'Coupon {{code}}',
    notes: 'Nota del cliente',
    byGiftCard: 'Con carta regalo',
    rest: 'Importo residuo',
  },
  statuses: {
    received: 'Ricevuto',
    processing: 'In preparazione',
    ready: 'Pronto per il ritiro',
    completed: 'Completato',
    cancelled: 'Annullato',
    refunded: 'Rimborsato',
  },
  payments: {
    online: 'Pagato online',
    pickUp: 'Pagato al ritiro',
    awaited: 'In attesa del pagamento online',
    due: 'Da pagare al ritiro',
    none: 'Non pagato',
  },
  actions: {
    process: 'Inizia a preparare',
    ready: 'Pronto per il ritiro',
    complete: 'Consegna',
    pay: 'Incassa',
    cancel: 'Annulla ordine',
    refund: 'Rimborsa',
    sale: 'Apri la vendita',
  },
  cancel: {
    question: 'Annullare l’ordine n. {{number}}?',
    text: 'Gli articoli tornano in vendita. L’operazione è irreversibile.',
    keep: 'Mantieni',
  },
  refund: {
    text: 'Ciò che resta della vendita viene restituito con lo stesso metodo di pagamento. I prodotti tornano in magazzino e le carte regalo vengono azzerate. L’operazione è irreversibile.',
    reason: 'Motivo',
    done: 'Ordine rimborsato',
  },
  handOver: {
    dropCoupon: 'Non applicare il coupon {{code}}',
    done: 'Ordine completato',
    dropGiftCard: 'Non usare la carta regalo ({{amount}})',
  },
  settings: {
    title: 'Impostazioni negozio',
    isOpen: 'Mostra il negozio nella pagina pubblica',
    sellsGiftCards: 'Vendi carte regalo',
    payAtPickUp: 'Consenti il pagamento al ritiro',
    payAtPickUpHint: 'Senza questa opzione, il negozio compare solo quando Stripe è attivo.',
    saved: 'Impostazioni negozio salvate',
  },
  notices: {
    placed: '{{name}} ha effettuato l’ordine n. {{number}}.',
    cancelled: '{{name}} ha annullato l’ordine n. {{number}}.',
  },
};
