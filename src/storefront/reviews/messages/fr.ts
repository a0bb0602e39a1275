import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Avis',
  verified:
    'Seuls les clients déjà venus peuvent en laisser un. Nous lisons chaque avis avant sa publication.',
  none: 'Il n’y a pas encore d’avis.',
  stars: '{{rating}} sur 5',
  average_one: '{{average}} ({{count}} avis)',
  average_many: '{{average}} ({{count}} avis)',
  average_other: '{{average}} ({{count}} avis)',
  anonymous: 'Un client',
  ourReply: 'Notre réponse : {{reply}}',
  more: 'Afficher plus',
  write: {
    title: 'Comment s’est passée votre visite ?',
    rating: 'Note',
    comment: 'Dites-nous-en plus (facultatif)',
    name: 'Nom à afficher (facultatif)',
    nameHint: 'Votre avis peut être publié sur cette page. Nous seuls savons qui l’a écrit.',
    submit: 'Envoyer mon avis',
    thanks: 'Merci',
    moderated: 'Nous lisons chaque avis avant sa publication.',
  },
  statuses: {
    pending: 'Nouveau',
    published: 'Publié',
    hidden: 'Masqué',
  },
  moderation: {
    description:
      'Ce que les clients ont écrit après leur visite. Rien n’est public tant que vous ne le publiez pas.',
    off: '« Afficher les avis » est désactivé dans les paramètres de l’entreprise : la page de réservation n’a donc pas de liste d’avis.',
    none: 'Aucun avis ici',
    noneText:
      'Les clients les écrivent depuis le lien de leur réservation ou leur compte, une fois la visite terminée.',
    shownAs: 'affiché sous le nom « {{name}} »',
    private: 'Gardé privé par son événement ou sa plage',
    publish: 'Publier',
    hide: 'Masquer',
    reply: 'Répondre',
    replyLabel: 'Votre réponse publique',
  },
};
