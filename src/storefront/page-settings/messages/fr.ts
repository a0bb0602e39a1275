import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Page de réservation',
  description: 'La page où les clients réservent, et son apparence.',
  off: 'La page de réservation est désactivée dans les paramètres de l’entreprise.',
  saved: 'Page de réservation enregistrée',
  preview: 'Aperçu',
  logo: 'Logo',
  look: 'Adresse, couleur et textes',
  filling: 'Remplissage de l’agenda',
  legal: 'Textes légaux',
  share: {
    title: 'Partager',
    hint: 'Mettez le lien sur vos profils, et le QR code sur la porte.',
    qrCode: 'QR code du lien',
    copyLink: 'Copier le lien',
    embed: 'Code d’intégration',
    embedHint: 'Collez-le dans votre site web. Le cadre s’adapte à la taille de la page.',
    copyEmbed: 'Copier le code',
    copied: 'Copié',
  },
  fields: {
    slug: 'Adresse',
    color: 'Couleur',
    headline: 'Accroche',
    welcome: 'Texte d’accueil',
    confirmation: 'Après la réservation',
    terms: 'Conditions générales',
    privacy: 'Politique de confidentialité',
    recommendTimes: 'Recommander des créneaux',
    holdMinutes: 'Retenir un créneau proposé en liste d’attente pendant',
  },
  hints: {
    slug: 'La fin du lien. Les anciens liens et QR codes continuent de fonctionner.',
    color: 'Une couleur claire est assombrie jusqu’à ce que le texte y soit lisible.',
    headline: 'Figure sous votre nom et dans l’aperçu du lien.',
    welcome: 'Affiché sur le premier écran.',
    confirmation: 'Affiché avec chaque réservation : stationnement, choses à apporter.',
    terms: 'Les clients les acceptent en réservant.',
    privacy: 'Affichée partout où les clients saisissent leurs coordonnées.',
    recommendTimes:
      'Les créneaux qui ne laissent pas de trou invendable passent en premier. Les autres restent disponibles.',
    holdMinutes: 'Il est ensuite proposé à la prochaine personne à qui il convient.',
  },
};
