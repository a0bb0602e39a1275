import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Données d’un client',
  text: 'Remettez à un client toutes les données que vous détenez sur lui, ou effacez-les. Les clients supprimés se trouvent aussi ici.',
  noMatch: 'Aucun client ne correspond.',
  deleted: 'Supprimé',
  download: 'Télécharger les données',
  erase: 'Effacer',
  question: 'Effacer définitivement {{name}} ?',
  consequence:
    'Ses coordonnées, notes, photos, messages et son historique de modifications sont effacés sans retour possible. Les visites et les ventes restent, sans nom. Les factures émises gardent le nom et l’adresse du client.',
  erased: 'Le client a été effacé',
  nobody: 'Client effacé',
};
