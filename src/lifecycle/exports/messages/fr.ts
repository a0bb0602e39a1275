import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Export et confidentialité',
  text: 'Vos données vous appartiennent : emportez-les ou effacez-les.',
  columns: {
    score: 'Score',
    assignee: 'Responsable',
    followUp: 'Prochaine relance',
    permissionCategory: 'Rôle',
    contactPerson: 'Interlocuteur',
    bankAccount: 'Compte bancaire',
    paymentTerms: 'Conditions de paiement',
    firstValue: 'Valeur à l’émission',
    discount: 'Remise',
    goodFor: 'Valable pour',
    uses: 'Utilisations',
    number: 'Numéro',
    kind: 'Type',
    dueDate: 'Échéance',
    net: 'HT',
    vat: 'TVA',
    gross: 'TTC',
    items: 'Articles',
    value: 'Valeur',
    probability: 'Probabilité (%)',
  },
  visits: {
    title: 'Rendez-vous',
    text: 'Les rendez-vous de tous les établissements, avec une ligne par prestation. Les autres listes ont leur propre bouton Exporter.',
    from: 'Du',
    to: 'Au',
  },
  archive: {
    title: 'Toute l’entreprise',
    text: 'Un fichier ZIP avec toutes les fiches, tous les messages et toutes les images. Les mots de passe et les clés sont exclus.',
    action: 'Télécharger l’archive',
  },
  deletion: {
    title: 'Supprimer l’entreprise',
    text: 'Tous les clients, rendez-vous, ventes et factures sont définitivement supprimés, et tout le monde est déconnecté. La loi peut vous obliger à conserver vos factures : téléchargez d’abord l’archive.',
    action: 'Supprimer l’entreprise…',
    name: 'Saisissez « {{name}} » pour confirmer',
    password: 'Votre mot de passe',
    confirm: 'Tout supprimer',
  },
};
