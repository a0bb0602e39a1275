import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  titles: {
    waiting: 'Payez pour confirmer',
    paid: 'Merci, c’est réglé',
    waived: 'Déjà payé',
    released: 'Le paiement n’a pas abouti',
    late: 'Votre paiement est en cours de remboursement',
  },
  texts: {
    waiting: 'Nous vous gardons cela jusqu’à {{time}}.',
    paid: 'Votre confirmation arrive.',
    waived: 'Le paiement a été fait sur place : il n’y a rien à régler ici.',
    released: 'Rien n’a été débité, et plus rien n’est retenu pour vous.',
    late: 'Il est arrivé alors que nous ne pouvions plus vous garder cela. La totalité est recréditée sur votre carte.',
  },
  for: 'Pour',
  kinds: {
    deposit: 'Acompte',
    prepayment: 'Prix',
    order: 'Total',
  },
  pay: 'Payer {{amount}}',
  secure: 'Vous payez sur la page sécurisée de Stripe. Nous ne voyons jamais votre carte.',
  interrupted: 'Le paiement a été interrompu.',
  abandon: 'Annuler sans payer',
  onward: 'Continuer',
  again: 'Recommencer',
  cardErrors: {
    INVALID_CARD_NUMBER: 'Le numéro de carte est incorrect.',
    INVALID_SECURITY_CODE: 'Le cryptogramme (CVC) est incorrect.',
    INVALID_EXPIRY_DATE: 'La carte a expiré, ou sa date d’expiration est incorrecte.',
    INVALID_NAME: 'Le nom du titulaire est incorrect.',
    INVALID_REGION:
      'Cette carte n’est pas utilisable ici, ou son adresse de facturation est incorrecte.',
    INSUFFICIENT_FUNDS: 'Le solde de la carte est insuffisant.',
    NETWORK_ERROR: 'La banque est injoignable. Veuillez réessayer.',
    GENERAL_ERROR: 'Le paiement a échoué. Veuillez réessayer.',
  },
};
