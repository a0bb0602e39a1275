import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Vous êtes en liste d’attente',
  hint: 'Dès qu’un créneau qui vous convient se libère, nous vous écrivons et le retenons un court moment.',
  until: 'Jusqu’au',
  leave: 'Quitter la liste d’attente',
  leaveQuestion: 'Quitter la liste ? Vous perdrez votre rang.',
  gone: 'Vous n’êtes plus en liste d’attente',
  goneHint:
    'Si vous avez pris un créneau et réglé l’acompte éventuel, sa confirmation est dans vos e-mails. Sinon, vous pouvez vous réinscrire.',
  chooseFirst: 'Choisissez d’abord une prestation, puis rejoignez sa liste d’attente.',
  join: {
    title: 'Rejoindre la liste d’attente',
    hint: 'Dites-nous quand vous pourriez venir. Ne choisissez rien si tout vous convient.',
    days: 'Jours',
    times: 'Moment de la journée',
    morning: 'Avant midi',
    afternoon: 'De midi à 17 h',
    evening: 'Après 17 h',
    howLong: 'Pendant',
    weeks_one: '{{count}} semaine',
    weeks_many: '{{count}} semaines',
    weeks_other: '{{count}} semaines',
    submit: 'M’inscrire sur la liste',
  },
  offer: {
    unpaid: 'Prendre ce créneau vous retire de la liste, même si vous ne payez pas ensuite.',
    title: 'Un créneau s’est libéré pour vous',
    held: 'Nous le retenons jusqu’au {{when}}.',
    accept: 'Réserver ce créneau',
    decline: 'Non merci, je continue d’attendre',
    missed: 'La dernière proposition a expiré.',
  },
};
