import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Ressources',
  add: 'Ajouter une ressource',
  new: 'Nouvelle ressource',
  created: 'Ressource créée',
  updated: 'Ressource mise à jour',
  deleted: 'Ressource supprimée',
  deleteQuestion: 'Supprimer « {{name}} » ?',
  deleteConsequence: 'Les prestations qui en ont besoin seront réservées sans elle.',
  emptyTitle: 'Aucune ressource pour l’instant',
  emptyText:
    'Une ressource est une cabine, un fauteuil ou un appareil que les prestations doivent se partager.',
  nowhere: 'Non utilisée',
  spare: 'En stock : {{quantity}} {{unit}}',
  missing: 'Il manque {{quantity}} {{unit}} par rapport à ce qui est en service et en réparation',
  savedAtOnce:
    'Une ressource ne se réserve qu’avec ceux à qui elle est attribuée. Ici, les modifications sont enregistrées aussitôt.',
  fields: {
    inUse: 'En service',
    inUseAt: 'En service : {{name}}',
    inRepair: 'En réparation',
    inStock: 'En stock',
    total: 'Total',
    employees: 'Collaborateurs',
    products: 'Produits',
    activeHint: 'Désactivée, aucune réservation ne peut l’utiliser.',
  },
  sections: {
    quantities: 'Quantités',
    quantitiesHint: 'Les réservations n’utilisent que celles en service dans leur établissement.',
    assignments: 'Affectations',
    assignmentsHint:
      'Si des collaborateurs sont choisis, elle ne se réserve qu’avec eux. La caisse suggère ses produits avec les prestations qui l’utilisent.',
  },
  failed: {
    create: 'Impossible de créer la ressource',
    update: 'Impossible de modifier la ressource',
    delete: 'Impossible de supprimer la ressource',
  },
};
