import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Flux d’agenda',
  description:
    'Consultez vos rendez-vous dans une autre application d’agenda. Toute personne ayant le lien peut les lire, avec le nom des clients et les notes.',
  create: 'Créer le lien',
  replace: 'Remplacer le lien',
  revoke: 'Désactiver',
  replaceQuestion: 'Remplacer le lien ?',
  revokeQuestion: 'Désactiver le flux ?',
  consequence: 'Les agendas qui utilisent le lien actuel ne seront plus mis à jour.',
  onSince: 'Lien créé : {{date}}',
  paused: 'Le flux est suspendu tant que vous n’avez pas le droit de voir l’agenda.',
  link: 'Votre lien privé',
  shownOnce: 'Il n’est affiché que maintenant. Abonnez-vous-y dans votre application d’agenda.',
  block: 'Indisponibilité',
};
