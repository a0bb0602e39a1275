import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webhooks',
  text: 'Daybook appelle votre adresse à chaque changement, et réessaie pendant trois jours.',
  none: 'Il n’y a pas encore de webhook.',
  add: 'Nouveau webhook',
  open: 'Ouvrir',
  states: {
    on: 'Activé',
    failing: 'En échec',
    off: 'Désactivé',
  },
  tabs: {
    log: 'Envois',
    settings: 'Paramètres',
  },
  fields: {
    name: 'Nom',
    url: 'Adresse',
    recordTypes: 'Changements suivis',
    recordTypesHint: 'Laissez vide pour tout recevoir.',
    active: 'Activé',
  },
  saved: 'Webhook enregistré',
  deleted: 'Webhook supprimé',
  deleteQuestion: 'Supprimer « {{name}} » ?',
  deleteText: 'Son journal est supprimé aussi, et ce qui est en attente ne sera pas envoyé.',
  secret: 'Secret de signature',
  shownOnce:
    'Copiez le secret maintenant : il ne sera plus affiché. Votre programme s’en sert pour vérifier la signature de chaque envoi.',
  replace: 'Remplacer le secret',
  replaceQuestion: 'Remplacer le secret ?',
  replaceText:
    'Les envois sont aussitôt signés avec le nouveau. Ceux que votre programme refuse entre-temps seront retentés.',
  onlyFailed: 'Échecs uniquement',
  sendTest: 'Envoyer un test',
  sendAgain: 'Renvoyer',
  noDeliveries: 'Rien sur les 30 derniers jours.',
  statuses: {
    pending: 'En attente',
    delivered: 'Remis',
    failed: 'Échec',
  },
  attempts_one: '{{count}} tentative',
  attempts_many: '{{count}} tentatives',
  attempts_other: '{{count}} tentatives',
  nextAttempt: 'Prochaine tentative : {{time}}',
  problems: {
    status: 'La réponse était HTTP {{status}}',
    timeout: 'Aucune réponse en 10 secondes',
    unreachable: 'L’adresse est injoignable',
    certificate: 'Son certificat n’est pas valide',
    privateAddress: 'L’adresse est sur un réseau privé',
    switchedOff: 'Le webhook a été désactivé',
    unreadable: 'Le secret est illisible depuis une restauration. Remplacez-le.',
  },
};
