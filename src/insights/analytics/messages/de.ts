import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Auswertungen',
  compared: '{{period}}, verglichen mit {{previous}}',
  location: 'Standort',
  allLocations: 'Alle Standorte',
  currency: 'Währung',
  current: 'Dieser Zeitraum',
  previous: 'Vorzeitraum',
  before: 'zuvor: {{value}}',
  points: '{{change}} %-Pkt.',
  share: '{{part}} von {{whole}}',
  nobody: 'Nicht zugeordnet',
  showAll: 'Alle {{number}} anzeigen',
  lapseAfter: 'Abgewandert nach',
  lapseDays_one: 'Abgewandert nach {{count}} Tag',
  lapseDays_other: 'Abgewandert nach {{count}} Tagen',
  sections: {
    revenue: 'Umsatz',
    visits: 'Termine',
    customers: 'Kunden',
    occupancy: 'Auslastung',
  },
  tables: {
    time: 'Umsatzverlauf',
    services: 'Nach Leistung',
    products: 'Nach Produkt',
    employees: 'Nach Mitarbeiter',
    heatMap: 'Nach Wochentag und Uhrzeit',
    staffTime: 'Auslastung nach Mitarbeiter',
  },
  figures: {
    revenue: 'Umsatz',
    averageSale: 'Durchschnittsbon',
    tips: 'Trinkgeld',
    commission: 'Provision',
    visits: 'Besuche',
    cancelled: 'Absagen',
    noShows: 'Nicht erschienen',
    online: 'Online gebucht',
    newCustomers: 'Neukunden',
    returningCustomers: 'Wiederkehrende Kunden',
    rebooked: 'Folgeterminquote',
    lapsed: 'Abgewanderte Kunden',
    occupancy: 'Auslastung',
  },
  definitions: {
    revenue:
      'Alles Verkaufte mit USt. und nach Rabatten, abzüglich Stornos und Erstattungen am Tag ihrer Erfassung. Trinkgeld und Anzahlungen zählen nicht. Der Wert entspricht dem Finanzbericht.',
    averageSale:
      'Der Durchschnitt der Verkäufe und erfassten Einnahmen des Zeitraums, so wie sie kassiert wurden. Stornierte und vollständig erstattete zählen nicht.',
    tips: 'An der Kasse erhaltenes Trinkgeld abzüglich Stornos. Es ist kein Umsatz.',
    commission:
      'Was Mitarbeiter an ihren Verkäufen verdient haben, zum jeweils damals gültigen Satz.',
    visits: 'Termine, die begonnen haben und weder abgesagt noch versäumt wurden.',
    cancelled:
      'Anteil der abgesagten Termine an allen, die für den Zeitraum gebucht wurden. Eine Zeit, die für eine nie geleistete Anzahlung reserviert war, gilt nicht als Buchung.',
    noShows: 'Anteil der versäumten Termine an der Summe aus Besuchen und versäumten Terminen.',
    online:
      'Anteil der von Kunden selbst gebuchten Termine an allen, die für den Zeitraum gebucht wurden.',
    newCustomers:
      'Kunden, deren erster Besuch in den Zeitraum fiel. Ist ein Standort gewählt, zählen nur Besuche dort.',
    returningCustomers: 'Kunden, die im Zeitraum und auch schon davor da waren.',
    rebooked:
      'Anteil der Kundenbesuche, nach denen spätestens 24 Stunden später ein Folgetermin gebucht war.',
    lapsed_one:
      'Kunden, deren letzter Besuch im Lauf des Zeitraums {{count}} Tag zurücklag und die seitdem weder da waren noch gebucht haben.',
    lapsed_other:
      'Kunden, deren letzter Besuch im Lauf des Zeitraums {{count}} Tage zurücklag und die seitdem weder da waren noch gebucht haben.',
    occupancy:
      'Anteil der durch Termine, ihre Puffer und Veranstaltungen belegten Zeit an der Arbeitszeit ohne Pausen, Besprechungen und Urlaub.',
  },
  columns: {
    figure: 'Kennzahl',
    definition: 'Definition',
    from: 'Von',
    to: 'Bis',
    name: 'Name',
    quantity: 'Verkauft',
    date: 'Datum',
    detail: 'Details',
    amount: 'Betrag',
    booked: 'Gebucht',
    available: 'Verfügbar',
    bookedMinutes: 'Gebuchte Minuten',
    availableMinutes: 'Verfügbare Minuten',
    weekday: 'Wochentag',
    hour: 'Stunde',
  },
};
