import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Gruppenstunden und Kurse',
  none: 'Im Moment ist nichts geplant.',
  signIn: 'Anmelden und alle Angebote für Sie sehen',
  next: 'Nächster Termin: {{when}}',
  dates_one: '{{count}} Termin',
  dates_other: '{{count}} Termine',
  seatsLeft_one: 'Noch {{count}} Platz frei',
  seatsLeft_other: 'Noch {{count}} Plätze frei',
  free: 'Kostenlos',
  access: {
    waitingList: 'Ausgebucht, mit Warteliste',
    full: 'Ausgebucht',
    closed: 'Teilnahme auf Anfrage',
  },
  join: 'Platz buchen',
  wait: 'Auf die Warteliste',
  willWait:
    'Alle Plätze sind belegt. Wird einer frei, rückt die erste Person auf der Liste nach und erhält eine Nachricht.',
  seat: {
    on: 'Sie haben einen Platz',
    waiting: 'Sie stehen auf der Warteliste',
    off: 'Sie haben hier derzeit keinen Platz',
    skip: 'Nur {{date}} absagen',
    skipQuestion:
      'Nur diesen Termin absagen? Die anderen bleiben bestehen, und der Preis ändert sich nicht.',
    leave: 'Platz freigeben',
    leaveQuestion: 'Ihren Platz freigeben? Er geht an die nächste Person.',
  },
};
