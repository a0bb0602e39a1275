import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  add: 'Ajouter un fournisseur',
  new: 'Nouveau fournisseur',
  saved: 'Fournisseur enregistré',
  deleted: 'Fournisseur supprimé',
  deleteQuestion: 'Supprimer « {{name}} » ?',
  deleteConsequence:
    'C’est définitif. Les commandes et mouvements passés gardent son nom, et le réassort automatique chez ce fournisseur s’arrête.',
  emptyTitle: 'Aucun fournisseur pour l’instant',
  emptyText: 'Ajoutez vos fournisseurs pour leur passer commande et réceptionner leurs livraisons.',
  none: 'Ajoutez d’abord un fournisseur, dans l’onglet Fournisseurs',
  supplier: 'Fournisseur',
  stars: '{{rating}} sur 5',
  fields: {
    contactPerson: 'Interlocuteur',
    address: 'Adresse',
    city: 'Ville',
    country: 'Pays',
    zip: 'Code postal',
    taxNumber: 'Identifiant fiscal',
    bankAccount: 'Compte bancaire',
    paymentTerms: 'Conditions de paiement',
    currency: 'Devise',
    rating: 'Évaluation',
    activeHint: 'Désactivé, ce fournisseur ne reçoit plus de nouvelles commandes.',
  },
};
