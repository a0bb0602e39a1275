import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Clés API',
  text: 'Une clé permet à un autre programme d’agir dans Daybook, avec les droits d’un rôle.',
  reference: 'Référence de l’API',
  none: 'Il n’y a pas encore de clé.',
  add: 'Nouvelle clé',
  make: 'Créer la clé',
  fields: {
    name: 'Nom',
    nameHint: 'Ce qui l’utilise. Ce nom apparaît dans le journal d’audit.',
    category: 'Rôle',
    categoryHint: 'Choisissez-en un qui n’a que les droits nécessaires au programme.',
  },
  shownOnce:
    'Copiez la clé maintenant : elle ne sera plus affichée. Protégez-la comme un mot de passe.',
  statuses: {
    active: 'Active',
    paused: 'Suspendue',
    revoked: 'Révoquée',
  },
  paused:
    'Elle ne fonctionne pas, car {{name}} n’a plus de compte Admin actif. Créez-en une nouvelle.',
  madeBy: 'Créée par {{name}} le {{date}}',
  lastUsed: 'Dernière utilisation : {{time}}',
  neverUsed: 'Jamais utilisée',
  revoke: 'Révoquer',
  revokeQuestion: 'Révoquer « {{name}} » ?',
  revokeText: 'Le programme qui l’utilise perd aussitôt son accès. Cette action est irréversible.',
};
