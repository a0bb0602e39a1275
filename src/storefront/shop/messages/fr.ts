import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Boutique',
  where: 'Où retirerez-vous votre commande ?',
  pickUpAt: 'Lieu de retrait : {{place}}',
  empty: 'Rien n’est en vente ici pour le moment.',
  signIn: 'Connectez-vous pour commander',
  soldOut: 'Épuisé',
  more: 'Ajouter {{name}}',
  fewer: 'Retirer {{name}}',
  giftCard: {
    title: 'Carte cadeau',
    hint: 'Elle vous est envoyée par e-mail une fois payée.',
    amount: 'Valeur ({{currency}})',
    owner: 'Pour qui (facultatif)',
    invalid: 'Saisissez un montant supérieur à zéro.',
  },
  checkOut: 'Continuer · {{amount}}',
  details: 'Votre commande',
  coupon: {
    code: 'Code du coupon',
    apply: 'Appliquer',
    row: 'Coupon {{code}}',
  },
  total: 'Total',
  payment: 'Paiement',
  payments: {
    online: 'Payer maintenant par carte',
    pickUp: 'Payer au retrait',
  },
  submit: {
    online: 'Commander et payer',
    pickUp: 'Commande avec obligation de paiement',
  },
  order: {
    number: 'Commande n° {{number}}',
    awaited: 'En attente de votre paiement',
    received: 'Nous avons bien reçu votre commande',
    processing: 'Nous préparons votre commande',
    ready: 'Prête à retirer',
    completed: 'Votre commande est terminée',
    cancelled: 'Cette commande est annulée',
    refunded: 'Cette commande a été remboursée',
    paid: 'Payée',
    pickUp: 'Retrait',
    pay: 'Passer au paiement',
    cancel: 'Annuler la commande',
    cancelQuestion: 'Annuler cette commande ? Ses articles ne vous seront plus réservés.',
    back: 'Retour à la boutique',
  },
};
