import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Paramètres des notifications',
  description:
    'Celles de l’équipe se règlent ailleurs : dans un rôle, ou sur la fiche du collaborateur.',
  saved: 'Paramètres des notifications enregistrés',
  customers: 'Messages aux clients',
  smsOff: 'Les SMS ne sont pas actifs : seuls les e-mails sont envoyés.',
  noTemplates: 'Aucun modèle n’est actif : rien n’est envoyé aux clients.',
  toTemplates: 'Ouvrir les modèles',
  toSms: 'Configurer les SMS',
  template: 'Modèle',
  none: 'Aucun modèle',
  noTemplate: 'Sans modèle actif pour un canal, rien n’y est envoyé.',
  reminders: {
    title: 'Rappels',
    before: 'Délai de rappel avant le début',
    none: 'Aucun rappel',
    hint: 'Pour les événements, et les prestations sans rappels propres.',
  },
  quiet: {
    title: 'Heures de silence',
    hint: 'Un rappel attend leur fin. Si c’est trop tard, il part avant leur début.',
    from: 'Silence à partir de',
    until: 'Silence jusqu’à',
  },
  service: {
    title: 'Notifications',
    company: 'Comme l’entreprise',
    own: 'Personnalisées',
    ownSchedule: 'Rappels personnalisés',
    template: 'Modèle par défaut',
    templateHint: 'Remplace le modèle de l’entreprise du même type.',
  },
  actions: {
    manageLink: 'Voir ou annuler votre réservation',
    review: 'Donnez-nous votre avis',
    offerLink: 'Voir la proposition',
    orderLink: 'Voir votre commande',
    open: 'Ouvrir dans Daybook',
  },
  free: 'Gratuit',
  manyDates_one: '{{count}} date du {{first}} au {{last}}',
  manyDates_many: '{{count}} dates du {{first}} au {{last}}',
  manyDates_other: '{{count}} dates du {{first}} au {{last}}',
  testSubject: 'Test : {{subject}}',
  notices: {
    noEmailsMail:
      'Le message « {{subject}} » n’a pas été envoyé à {{to}} : les e-mails gérés sont épuisés',
    rejectedMail:
      'Le message « {{subject}} » n’a pas été envoyé à {{to}} : le serveur de messagerie l’a refusé',
    unreachableMail:
      'Le message « {{subject}} » n’a pas été envoyé à {{to}} : le serveur de messagerie est injoignable',
    unknownMail:
      'Le message « {{subject}} » n’est peut-être pas parvenu à {{to}} : le serveur de messagerie n’a pas répondu',
    created: 'Nouvelle réservation : {{what}}, {{when}}',
    updating: 'Réservation modifiée : {{what}}, {{when}}',
    cancelled: 'Réservation annulée : {{what}}, {{when}}',
    completed: 'Visite terminée : {{what}}, {{when}}',
    deleted: 'Réservation supprimée : {{what}}, {{when}}',
    failed: 'Échec d’un message à {{name}}',
  },
};
