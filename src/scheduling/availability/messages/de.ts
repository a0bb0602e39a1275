import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  override: {
    overbook: 'Trotzdem buchen',
    pastVisit: 'Als vergangenen Besuch nachtragen',
    allowCustomerClash: 'Beide behalten',
  },
  reach: {
    label: 'Das ist Teil einer Serie. Anwenden auf:',
    this: 'Nur diesen Termin',
    remaining: 'Diesen und alle folgenden Termine',
  },
  series: {
    repeat: 'Wiederholung',
    none: 'Keine Wiederholung',
    day: 'Täglich',
    week: 'Wöchentlich',
    month: 'Monatlich',
    every: 'Alle',
    count: 'Termine',
    units: {
      day: 'Tage',
      week: 'Wochen',
      month: 'Monate',
    },
    hint: 'Vor dem Speichern können Sie jeden Termin verschieben oder auslassen.',
    free: 'Frei',
    date: 'Datum von Termin {{number}}',
    time: 'Uhrzeit von Termin {{number}}',
    skip: '{{day}} auslassen',
  },
  problem: {
    past: 'Vergangen',
    taken: 'Belegt',
    outsideHours: 'Keine Arbeitszeit',
    resource: 'Ressource belegt',
    period: 'Buchungszeitraum',
    places: 'Kein Platz',
    unassigned: 'Ressource anderer',
  },
};
