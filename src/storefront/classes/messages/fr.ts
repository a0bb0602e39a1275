import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Cours et stages',
  none: 'Rien n’est prévu pour le moment.',
  signIn: 'Connectez-vous pour voir tout ce qui vous est ouvert',
  next: 'Prochaine date : {{when}}',
  dates_one: '{{count}} date',
  dates_many: '{{count}} dates',
  dates_other: '{{count}} dates',
  seatsLeft_one: '{{count}} place restante',
  seatsLeft_many: '{{count}} places restantes',
  seatsLeft_other: '{{count}} places restantes',
  free: 'Gratuit',
  access: {
    waitingList: 'Complet, avec liste d’attente',
    full: 'Complet',
    closed: 'Contactez-nous pour vous inscrire',
  },
  join: 'Réserver ma place',
  wait: 'Rejoindre la liste d’attente',
  willWait:
    'C’est complet. Quand une place se libère, elle revient à la première personne de la liste, que nous prévenons.',
  seat: {
    on: 'Vous avez une place',
    waiting: 'Vous êtes en liste d’attente',
    off: 'Vous n’avez pas de place ici actuellement',
    skip: 'Annuler seulement le {{date}}',
    skipQuestion: 'Annuler cette seule date ? Vous gardez les autres, et le prix ne change pas.',
    leave: 'Libérer ma place',
    leaveQuestion: 'Libérer votre place ? Elle ira à la personne suivante.',
  },
};
