import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Liste d’attente',
  description: 'Ceux à qui un créneau libre convient apparaissent en premier.',
  button: 'Liste d’attente : {{fitting}} à placer',
  add: 'Ajouter à la liste d’attente',
  addShort: 'Ajouter un client',
  edit: 'Modifier : {{name}}',
  created: 'Ajouté à la liste d’attente',
  updated: 'Liste d’attente enregistrée',
  deleted: 'Retiré de la liste d’attente',
  deleteQuestion: 'Retirer {{name}} de la liste d’attente ?',
  deleteConsequence: 'Sa place dans la liste sera perdue.',
  emptyTitle: 'Personne n’attend',
  emptyText:
    'Ajoutez un client qui n’a pas trouvé de créneau. Dès qu’il s’en libère un, il apparaît ici.',
  offered: 'Proposé : {{when}}, retenu jusqu’à {{until}}',
  anyone: 'Sans préférence',
  since: 'ajout le {{date}}',
  book: 'Réserver {{time}}',
  booked: 'Rendez-vous pris pour {{name}} : {{when}}',
  when: 'Disponibilités',
  whenHint: 'Si aucun jour n’est coché, tout créneau convient.',
  chooseCustomer: 'Choisissez un client.',
  chooseService: 'Choisissez une prestation.',
  fields: {
    service: 'Prestation',
    employee: 'Collaborateur',
  },
  states: {
    waiting: 'Pas encore de créneau',
    expired: 'Le dernier jour est passé',
    notOffered: 'Plus proposée ici',
  },
  addAnyway: 'Ajouter quand même',
};
