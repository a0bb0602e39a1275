import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Modèles d’e-mail',
  description: 'Des textes pour démarrer un message ou une campagne.',
  add: 'Nouveau modèle',
  emptyTitle: 'Aucun modèle d’e-mail pour l’instant',
  emptyText: 'Gardez les réponses que vous écrivez souvent.',
  saved: 'Modèle enregistré',
  deleted: 'Modèle supprimé',
  deleteQuestion: 'Supprimer « {{name}} » ?',
  deleteText: 'Les messages et campagnes créés à partir de ce modèle restent inchangés.',
  use: 'Modèle',
  fields: { category: 'Catégorie', subject: 'Objet', content: 'Texte' },
};
