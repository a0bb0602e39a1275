import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Statistiques',
  compared: '{{period}}, comparaison avec {{previous}}',
  location: 'Établissement',
  allLocations: 'Tous les établissements',
  currency: 'Devise',
  current: 'Cette période',
  previous: 'Période précédente',
  before: 'avant : {{value}}',
  points: '{{change}} pt',
  share: '{{part}} sur {{whole}}',
  nobody: 'Personne en particulier',
  showAll: 'Tout afficher ({{number}})',
  lapseAfter: 'Perdu après',
  lapseDays_one: 'Perdu après {{count}} jour',
  lapseDays_many: 'Perdu après {{count}} jours',
  lapseDays_other: 'Perdu après {{count}} jours',
  sections: {
    revenue: 'Chiffre d’affaires',
    visits: 'Rendez-vous',
    customers: 'Clients',
    occupancy: 'Occupation',
  },
  tables: {
    time: 'Évolution du chiffre d’affaires',
    services: 'Par prestation',
    products: 'Par produit',
    employees: 'Par collaborateur',
    heatMap: 'Par jour et par heure',
    staffTime: 'Occupation par collaborateur',
  },
  figures: {
    revenue: 'Chiffre d’affaires',
    averageSale: 'Panier moyen',
    tips: 'Pourboires',
    commission: 'Commissions',
    visits: 'Visites',
    cancelled: 'Annulations',
    noShows: 'Absences',
    online: 'Réservés en ligne',
    newCustomers: 'Nouveaux clients',
    returningCustomers: 'Clients fidèles',
    rebooked: 'Taux de reprise de RDV',
    lapsed: 'Clients perdus',
    occupancy: 'Taux d’occupation',
  },
  definitions: {
    revenue:
      'Ce qui a été vendu, TTC et après remises, moins les extournes et remboursements à leur date. Hors pourboires et acomptes. Le montant est celui du rapport financier.',
    averageSale:
      'La moyenne des ventes et recettes de la période, telles qu’enregistrées en caisse. Celles qui ont été extournées ou entièrement remboursées sont exclues.',
    tips: 'Les pourboires encaissés, moins ceux extournés. Ils ne font pas partie du chiffre d’affaires.',
    commission:
      'Ce que les collaborateurs ont gagné sur leurs ventes, au taux de chacun à ce moment-là.',
    visits: 'Les rendez-vous commencés, ni annulés ni manqués.',
    cancelled:
      'Les rendez-vous annulés, sur tous ceux réservés pour la période. Un créneau retenu pour un acompte jamais payé ne compte pas comme réservation.',
    noShows: 'Les rendez-vous manqués, sur le total des visites et des rendez-vous manqués.',
    online:
      'Les rendez-vous pris par les clients eux-mêmes, sur tous ceux réservés pour la période.',
    newCustomers:
      'Les clients dont la première visite a eu lieu dans la période. Si un établissement est choisi, seules ses visites comptent.',
    returningCustomers: 'Les clients venus pendant la période, et aussi avant.',
    rebooked:
      'Les visites de clients qui avaient un prochain rendez-vous réservé dans les 24 heures suivant leur départ, sur toutes les visites de clients.',
    lapsed_one:
      'Les clients qui ont atteint {{count}} jour sans visite pendant la période, et ne sont pas revenus ni n’ont réservé.',
    lapsed_many:
      'Les clients qui ont atteint {{count}} jours sans visite pendant la période, et ne sont pas revenus ni n’ont réservé.',
    lapsed_other:
      'Les clients qui ont atteint {{count}} jours sans visite pendant la période, et ne sont pas revenus ni n’ont réservé.',
    occupancy:
      'Le temps de travail pris par les rendez-vous, leurs battements et les cours, sur le temps de travail hors pauses, réunions et congés.',
  },
  columns: {
    figure: 'Indicateur',
    definition: 'Définition',
    from: 'Du',
    to: 'Au',
    name: 'Nom',
    quantity: 'Vendus',
    date: 'Date',
    detail: 'Détails',
    amount: 'Montant',
    booked: 'Réservé',
    available: 'Disponible',
    bookedMinutes: 'Minutes réservées',
    availableMinutes: 'Minutes disponibles',
    weekday: 'Jour',
    hour: 'Heure',
  },
};
