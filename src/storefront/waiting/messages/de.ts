import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sie stehen auf der Warteliste',
  hint: 'Wird eine passende Zeit frei, schreiben wir Ihnen und reservieren sie kurz für Sie.',
  until: 'Bis',
  leave: 'Warteliste verlassen',
  leaveQuestion: 'Die Liste verlassen? Sie verlieren Ihren Platz in der Reihe.',
  gone: 'Sie stehen nicht mehr auf der Warteliste',
  goneHint:
    'Wenn Sie einen Termin angenommen und eine etwaige Anzahlung geleistet haben, liegt die Bestätigung in Ihrem Postfach. Andernfalls können Sie sich neu eintragen.',
  chooseFirst: 'Wählen Sie zuerst eine Leistung und tragen Sie sich dann in deren Warteliste ein.',
  join: {
    title: 'Auf die Warteliste',
    hint: 'Sagen Sie uns, wann Sie kommen könnten. Wählen Sie nichts aus, wenn jede Zeit passt.',
    days: 'Tage',
    times: 'Tageszeit',
    morning: 'Vor 12 Uhr',
    afternoon: '12 bis 17 Uhr',
    evening: 'Nach 17 Uhr',
    howLong: 'Ab heute für',
    weeks_one: '{{count}} Woche',
    weeks_other: '{{count}} Wochen',
    submit: 'Eintragen',
  },
  offer: {
    unpaid:
      'Wenn Sie diesen Termin annehmen, entfällt Ihr Platz auf der Liste, auch wenn Sie dann nicht bezahlen.',
    title: 'Ein Termin ist für Sie frei',
    held: 'Wir reservieren ihn bis {{when}}.',
    accept: 'Diesen Termin buchen',
    decline: 'Nein danke, weiter warten',
    missed: 'Das letzte Angebot ist abgelaufen.',
  },
};
