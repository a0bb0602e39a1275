import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Commandes',
  emptyTitle: 'Aucune commande pour l’instant',
  emptyText:
    'Les clients commandent sur votre page publique. Elle présente les produits destinés à la boutique en ligne.',
  giftCard: 'Carte cadeau',
  order: 'Commande n° {{number}}',
  allStatuses: 'Tous les statuts',
  fields: {
    number: 'Commande',
    customer: 'Client',
    items: 'Articles',
    date: 'Passée le',
    location: 'Retrait',
    payment: 'Paiement',
    status: 'Statut',
    amount: 'Montant',
    coupon: 'Coupon {{code}}',
    notes: 'Note du client',
    byGiftCard: 'Par carte cadeau',
    rest: 'Reste',
  },
  statuses: {
    received: 'Reçue',
    processing: 'En préparation',
    ready: 'Prête à retirer',
    completed: 'Terminée',
    cancelled: 'Annulée',
    refunded: 'Remboursée',
  },
  payments: {
    online: 'Payée en ligne',
    pickUp: 'Payée au retrait',
    awaited: 'Paiement en ligne attendu',
    due: 'À payer au retrait',
    none: 'Non payée',
  },
  actions: {
    process: 'Lancer la préparation',
    ready: 'Prête à retirer',
    complete: 'Remettre au client',
    pay: 'Encaisser',
    cancel: 'Annuler la commande',
    refund: 'Rembourser',
    sale: 'Ouvrir la vente',
  },
  cancel: {
    question: 'Annuler la commande n° {{number}} ?',
    text: 'Ses articles sont remis en vente. Cette action est irréversible.',
    keep: 'Conserver',
  },
  refund: {
    text: 'Le reste de la vente est remboursé par le moyen de paiement d’origine. Les produits retournent en stock et les cartes cadeaux sont vidées. Cette action est irréversible.',
    reason: 'Motif',
    done: 'Commande remboursée',
  },
  handOver: {
    dropCoupon: 'Ne pas appliquer le coupon {{code}}',
    done: 'Commande terminée',
    dropGiftCard: 'Ne pas utiliser la carte cadeau ({{amount}})',
  },
  settings: {
    title: 'Paramètres de la boutique',
    isOpen: 'Afficher la boutique sur la page publique',
    sellsGiftCards: 'Vendre des cartes cadeaux',
    payAtPickUp: 'Autoriser le paiement au retrait',
    payAtPickUpHint: 'Sinon, la boutique n’est affichée que lorsque Stripe est actif.',
    saved: 'Paramètres de la boutique enregistrés',
  },
  notices: {
    placed: '{{name}} a passé la commande n° {{number}}.',
    cancelled: '{{name}} a annulé la commande n° {{number}}.',
  },
};
