import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Abonnement',
  off: {
    title: 'Tout est inclus',
    text: 'La facturation est désactivée sur cette installation. Votre entreprise dispose de toutes les fonctions, sans rien à payer.',
  },
  statuses: {
    active: 'Actif',
    inactive: 'Inactif',
    expired: 'Expiré',
    upcoming: 'À venir',
    expiringSoon: 'Expire bientôt',
    pending: 'En attente',
  },
  plans: {
    base: 'Formule de base',
    location: 'Établissement supplémentaire',
    ai: 'Assistant IA',
    email: 'E-mails gérés',
    sms: 'Crédit SMS',
  },
  lines: {
    base: 'Formule de base',
    location: 'Établissement supplémentaire × {{quantity}}',
    ai: 'Assistant IA',
    email: 'E-mails gérés, {{quantity}} e-mails',
    sms: 'Crédit SMS',
  },
  hints: {
    base: 'Tout Daybook pour un établissement, sans limite de collaborateurs.',
    location: 'Chaque établissement supplémentaire coûte {{price}} par mois.',
    ai: 'Rédige prestations, événements et textes, pour {{price}} par mois.',
    email:
      'Envoie vos e-mails sans votre propre compte de messagerie : {{emails}} par mois, à partir de {{price}}.',
    sms: 'Pour les SMS prépayés. Recharge à partir de 10 €.',
  },
  sources: { trial: 'Essai', grant: 'Offert' },
  months_one: '{{count}} mois',
  months_many: '{{count}} mois',
  months_other: '{{count}} mois',
  daysLeft_one: '{{count}} jour restant',
  daysLeft_many: '{{count}} jours restants',
  daysLeft_other: '{{count}} jours restants',
  perMonth: '{{price}} par mois',
  ends: 'Prend fin le {{date}}',
  ended: 'A pris fin le {{date}}',
  notHeld: 'Non souscrit',
  locationsUsed: 'Utilisés : {{used}} sur {{allowed}}',
  emailsLeft: 'E-mails restants : {{emails}}',
  future: 'Abonnement à venir',
  locations_one: '{{count}} établissement',
  locations_many: '{{count}} établissements',
  locations_other: '{{count}} établissements',
  addLocation: 'Configurer un établissement',
  actions: {
    subscribe: 'S’abonner',
    future: 'Ajouter une période future',
    extend: 'Prolonger',
    modify: 'Modifier',
    email: 'Acheter des e-mails',
    sms: 'Recharger',
  },
  askOperator:
    'Pour prolonger ou modifier l’abonnement, adressez-vous au responsable de cette installation.',
  askAdmin: 'Seule une personne autorisée à modifier l’entreprise peut acheter ou prolonger.',
  order: {
    titles: {
      subscribe: 'S’abonner',
      extend: 'Prolonger l’abonnement',
      modify: 'Modification détaillée',
      email: 'E-mails gérés',
      sms: 'Recharger le crédit SMS',
    },
    later: 'Il commence le {{date}}, à la fin de la période en cours. Vous ne perdez aucun jour.',
    modifyHint:
      'Les ajouts commencent aujourd’hui et vous ne payez que les jours restants. Pour réduire plus tard, ajoutez une période future avec moins d’options.',
    duration: 'Durée',
    locations: 'Nombre d’établissements',
    fewer:
      'Si vous en choisissez moins qu’actuellement, seul ce nombre pourra être actif dès aujourd’hui.',
    withoutEmail:
      'Les e-mails ne sont pas inclus. Pour envoyer confirmations et rappels, achetez aussi les E-mails gérés, ou connectez votre propre compte e-mail.',
    locationName: 'Nom de l’établissement',
    addLocation: 'Ajouter un établissement',
    removeLocation: 'Retirer cet établissement',
    amount: 'Montant',
    total: 'Total',
    terms:
      'Les prix incluent la TVA éventuelle. Vous payez une seule fois, par carte sur la page de Stripe, sans renouvellement automatique.',
    pay: 'Passer au paiement',
    missing: 'Les données de facturation sont requises avant le paiement.',
    toBilling: 'Aller aux informations légales',
  },
  payment: {
    checking: 'Vérification du paiement…',
    paid: 'Merci. Le paiement est bien arrivé et sa facture est prête.',
    cancelled: 'Le paiement a été interrompu',
    pending: 'En attente de paiement : {{description}} ({{amount}})',
    failed: 'Erreur de paiement',
    cancel: 'Annuler l’achat',
  },
  history: 'Historique',
  invoices: {
    title: 'Factures d’abonnement',
    number: 'Numéro',
    description: 'Description',
    date: 'Date',
    amount: 'Montant',
    status: 'Statut',
    statuses: {
      generated: 'En attente de paiement',
      paid: 'Payée',
      sent: 'Payée et envoyée',
      cancelled: 'Annulée',
    },
    download: 'Télécharger le PDF',
    unnumbered: 'Une facture reçoit son numéro et son PDF une fois payée.',
    emptyTitle: 'Aucune facture pour l’instant',
    emptyText: 'Chaque achat de formule ou de crédit SMS donne lieu à une facture ici.',
  },
  banner: {
    ending_one: 'L’abonnement prend fin demain.',
    ending_many: 'L’abonnement prend fin dans {{count}} jours.',
    ending_other: 'L’abonnement prend fin dans {{count}} jours.',
    ended:
      'L’abonnement a expiré. Vous pouvez tout consulter et exporter, mais rien modifier, et la réservation en ligne est fermée.',
    open: 'Voir l’abonnement',
  },
  notices: {
    fewEmails: 'E-mails gérés restants : plus que {{left}}',
    noEmails: 'Les e-mails gérés sont épuisés',
    ending: {
      base: 'L’abonnement prend fin le {{date}}',
      ai: 'L’option Assistant IA prend fin le {{date}}',
      email: 'L’option E-mails gérés prend fin le {{date}}',
    },
    ended: {
      base: 'L’abonnement a pris fin le {{date}}',
      ai: 'L’option Assistant IA a pris fin le {{date}}',
      email: 'L’option E-mails gérés a pris fin le {{date}}',
    },
  },
  mail: {
    open: 'Voir l’abonnement',
    without: {
      base: 'Sans abonnement, vous pouvez tout consulter et exporter, mais rien modifier, et les clients ne peuvent pas réserver en ligne. Aucune donnée n’est perdue.',
      ai: 'Sans cette option, tout peut encore être rédigé à la main.',
      email:
        'Sans cette option, les confirmations, rappels et factures ne partent que par votre propre compte e-mail.',
    },
    invoiceSubject: '{{name}} : facture n° {{number}}',
    invoiceText:
      'Merci. {{name}} a réglé {{amount}} pour : {{description}}. La facture est en pièce jointe.',
  },
};
