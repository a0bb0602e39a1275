import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  override: {
    overbook: 'Réserver quand même',
    pastVisit: 'Enregistrer comme visite passée',
    allowCustomerClash: 'Garder les deux',
  },
  reach: {
    label: 'Ceci fait partie d’une série. Appliquer à :',
    this: 'Cette date uniquement',
    remaining: 'Cette date et toutes les suivantes',
  },
  series: {
    repeat: 'Répétition',
    none: 'Aucune répétition',
    day: 'Quotidienne',
    week: 'Hebdomadaire',
    month: 'Mensuelle',
    every: 'Intervalle',
    count: 'Nombre de fois',
    units: {
      day: 'jours',
      week: 'semaines',
      month: 'mois',
    },
    hint: 'Déplacez ou sautez des dates avant d’enregistrer.',
    free: 'Libre',
    date: 'Date de la séance {{number}}',
    time: 'Heure de la séance {{number}}',
    skip: 'Sauter le {{day}}',
  },
  problem: {
    past: 'Date passée',
    taken: 'Pris',
    outsideHours: 'Hors horaires',
    resource: 'Ressource occupée',
    period: 'Plage de réservation',
    places: 'Plus de place',
    unassigned: 'Ressource réservée',
  },
};
