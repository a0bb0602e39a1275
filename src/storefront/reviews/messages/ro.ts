import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Recenzii',
  verified:
    'Doar clienții care ne-au vizitat pot scrie una. Le citim pe toate înainte de publicare.',
  none: 'Încă nu există recenzii.',
  stars: '{{rating}} din 5',
  average_one: '{{average}} ({{count}} recenzie)',
  average_few: '{{average}} ({{count}} recenzii)',
  average_other: '{{average}} ({{count}} de recenzii)',
  anonymous: 'Un client',
  ourReply: 'Răspunsul nostru: {{reply}}',
  more: 'Afișează mai multe',
  write: {
    title: 'Cum a fost vizita dvs.?',
    rating: 'Notă',
    comment: 'Spuneți-ne mai multe (opțional)',
    name: 'Nume afișat (opțional)',
    nameHint: 'Recenzia dvs. poate apărea pe această pagină. Doar noi vedem cine a scris-o.',
    submit: 'Trimite recenzia',
    thanks: 'Vă mulțumim',
    moderated: 'Citim fiecare recenzie înainte de publicare.',
  },
  statuses: {
    pending: 'Nouă',
    published: 'Publicată',
    hidden: 'Ascunsă',
  },
  moderation: {
    description: 'Ce au scris clienții după vizite. Nimic nu este public până nu îl publicați.',
    off: 'Opțiunea „Afișează recenziile” este oprită în setările firmei, deci pagina de programări nu are o listă de recenzii.',
    none: 'Nicio recenzie aici',
    noneText:
      'Clienții le scriu din linkul programării sau din contul lor, după finalizarea vizitei.',
    shownAs: 'apare ca „{{name}}”',
    private: 'Păstrată privată de evenimentul sau intervalul ei',
    publish: 'Publică',
    hide: 'Ascunde',
    reply: 'Răspunde',
    replyLabel: 'Răspunsul dvs. public',
  },
};
