import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'È in lista d’attesa',
  hint: 'Quando si libera un orario adatto a Lei, le scriviamo e glielo riserviamo per un po’.',
  until: 'Fino al',
  leave: 'Esci dalla lista d’attesa',
  leaveQuestion: 'Uscire dalla lista? Perderà il suo turno.',
  gone: 'Non è più in lista d’attesa',
  goneHint:
    'Se ha accettato un orario e pagato l’eventuale acconto, trova la conferma nella sua posta. Altrimenti può iscriversi di nuovo.',
  chooseFirst: 'Scelga prima un servizio, poi si metta nella sua lista d’attesa.',
  join: {
    title: 'Si metta in lista d’attesa',
    hint: 'Ci dica quando potrebbe venire. Non scelga nulla se va bene qualsiasi orario.',
    days: 'Giorni',
    times: 'Momento della giornata',
    morning: 'Prima delle 12',
    afternoon: 'Dalle 12 alle 17',
    evening: 'Dopo le 17',
    howLong: 'Per un periodo di',
    weeks_one: '{{count}} settimana',
    weeks_many: '{{count}} settimane',
    weeks_other: '{{count}} settimane',
    submit: 'Mettimi in lista',
  },
  offer: {
    unpaid: 'Accettando questo orario esce dalla lista, anche se poi non paga.',
    title: 'C’è un orario libero per Lei',
    held: 'Glielo riserviamo fino al {{when}}.',
    accept: 'Prenota questo orario',
    decline: 'No, grazie, resto in attesa',
    missed: 'L’ultima proposta è scaduta.',
  },
};
