import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Systèmes de paiement',
  description:
    'Encaissez par carte les acomptes, les prépaiements et les commandes de la boutique.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Non connecté',
      pending: 'Configuration à terminer',
      active: 'Actif',
    },
    texts: {
      none: 'Les clients paient sur la page de Stripe et l’argent va directement sur votre compte Stripe. Les numéros de carte ne passent jamais par Daybook.',
      pending:
        'Stripe a besoin d’autres informations, ou les vérifie encore. Aucun paiement n’est demandé en ligne d’ici là.',
      active: 'Les paiements par carte sont versés sur le compte {{accountId}}.',
    },
    fees: 'Stripe prélève environ 1,4 % + 0,25 € pour une carte européenne ; ses tarifs donnent le montant exact. Daybook n’ajoute aucune commission.',
    connect: 'Connecter Stripe',
    resume: 'Poursuivre la configuration',
    check: 'Vérifier le statut',
    enterKey: 'Saisir votre clé Stripe',
    changeKey: 'Changer la clé',
    disconnect: 'Déconnecter',
    question: 'Déconnecter Stripe ?',
    consequences: {
      connect:
        'Les réservations et les commandes ne seront plus payées en ligne. Les paiements antérieurs restent remboursables.',
      ownKey:
        'La clé est effacée. Aucun paiement en ligne ni remboursement depuis Daybook ne sera possible avant de la saisir à nouveau.',
    },
  },
  key: {
    secretKey: 'Clé secrète',
    secretKeyHint:
      'Dans le tableau de bord Stripe, sous Développeurs, Clés API. Elle est stockée chiffrée et n’est plus jamais affichée.',
    webhookUrl: 'Adresse du webhook',
    webhookHint:
      'Dans Stripe, ajoutez un endpoint avec cette adresse pour ces événements : {{events}}',
    webhookSecret: 'Clé secrète de signature de l’endpoint',
    saved: 'Clé Stripe enregistrée',
  },
  deposits: {
    title: 'Acomptes',
    inactive: 'Ces réglages s’appliqueront dès que Stripe sera actif.',
    asks: 'Demander acomptes et prépaiements pour les réservations en ligne',
    rule: 'Une annulation dans le délai de l’établissement rembourse l’acompte. Il est conservé en cas d’annulation tardive ou d’absence.',
    fallback:
      'L’acompte de la prestation prime, puis celui de l’établissement. À défaut, demandez un montant, ou sinon un pourcentage :',
    percent: 'Pourcentage d’acompte',
    amount: 'Montant de l’acompte',
    hold: 'Retenir le créneau pendant le paiement',
    minutes: 'min',
    saved: 'Paramètres de paiement enregistrés',
  },
  list: {
    title: 'Paiements en ligne',
    empty: 'Les paiements et leurs remboursements figureront ici.',
    transaction: 'Ouvrir la transaction',
    retry: 'Renvoyer',
    close: 'Réglé autrement',
    unbooked:
      'Un remboursement de {{amount}} fait dans Stripe n’est pas comptabilisé. Ouvrez la transaction et remboursez-la : il ne sera pas envoyé deux fois.',
    closeQuestion: 'Le client a-t-il reçu {{amount}} ?',
    closeText: 'Le remboursement est clos et ne pourra plus être renvoyé d’ici.',
  },
  kinds: {
    deposit: 'Acompte',
    prepayment: 'Prépaiement',
    order: 'Commande',
  },
  statuses: {
    waiting: 'Attendu',
    paid: 'Payé',
    released: 'Non payé',
    waived: 'Payé sur place',
    late: 'Reçu trop tard',
  },
  refunds: {
    queued: 'Remboursement de {{amount}} en cours',
    sent: 'Remboursement de {{amount}} en cours',
    succeeded: 'Remboursé : {{amount}}',
    failed:
      'Le remboursement de {{amount}} a échoué. Il est comptabilisé, mais le client ne l’a pas reçu.',
    closed: 'Un remboursement de {{amount}} n’a pas été envoyé',
  },
  notPaid: 'Non payé à temps',
  reasons: {
    late: 'Le paiement est arrivé alors qu’il n’était plus attendu',
    inTime: 'Annulation dans les délais',
    dashboard: 'Remboursé dans Stripe',
    restored: 'La visite a été rétablie',
  },
  refundTime: 'La somme est recréditée sur la carte utilisée, en général sous 5 à 10 jours ouvrés.',
  mail: {
    late: {
      subject: 'Votre paiement de {{amount}} a été remboursé',
      text: 'Nous sommes désolés : à l’arrivée de votre paiement, nous ne pouvions plus vous garder ceci : {{title}}. Nous l’avons intégralement remboursé. Merci de réserver ou de commander à nouveau.',
    },
    refunded: {
      subject: 'Nous vous avons remboursé {{amount}}',
      text: 'Nous vous avons remboursé {{amount}} sur votre paiement en ligne pour « {{title}} ».',
    },
  },
  notices: {
    refundFailed: 'Stripe n’a pas pu rembourser {{amount}} à {{name}}.',
    refundBooked:
      'Un remboursement de {{amount}} à {{name}} a été fait dans Stripe et comptabilisé.',
    refundUnbooked:
      'Un remboursement de {{amount}} à {{name}} a été fait dans Stripe. Merci de le comptabiliser.',
    kept: 'L’acompte de {{amount}} versé par {{name}} a été conservé.',
    undecided:
      'Le paiement de {{amount}} effectué par {{name}} n’a pu être ni remboursé ni conservé. Merci de le vérifier.',
    disputed: '{{name}} conteste un paiement de {{amount}}. Répondez dans Stripe.',
  },
  paidAhead: { deposit: 'Acompte versé : {{amount}}', prepayment: 'Payé d’avance : {{amount}}' },
};
