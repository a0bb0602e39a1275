import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Start',
  working: { title: 'Heute im Dienst', empty: 'Heute arbeitet hier niemand.' },
  today: {
    title: 'Heutige Termine',
    empty: 'Für heute ist nichts gebucht.',
    open: 'Kalender öffnen',
    finished_one: '{{count}} beendeten anzeigen',
    finished_other: '{{count}} beendete anzeigen',
    hideFinished: 'Beendete ausblenden',
    now: 'Jetzt',
    paid: 'Bezahlt',
    owed: 'Offen',
    firstVisit: 'Neu',
    done: 'Abschließen',
    classes: 'Veranstaltungen',
    joined: '{{seats}} angemeldet',
  },
  attention: {
    title: 'Zu erledigen',
    nothing: 'Im Moment ist nichts zu erledigen.',
    unpaidVisits_one: '{{count}} Besuch ist nicht bezahlt',
    unpaidVisits_other: '{{count}} Besuche sind nicht bezahlt',
    stockAlerts_one: '{{count}} Lagerwarnung',
    stockAlerts_other: '{{count}} Lagerwarnungen',
    failedMessages_one: '{{count}} Nachricht ist diese Woche fehlgeschlagen',
    failedMessages_other: '{{count}} Nachrichten sind diese Woche fehlgeschlagen',
    overdueActivities_one: '{{count}} Ihrer Aktivitäten ist überfällig',
    overdueActivities_other: '{{count}} Ihrer Aktivitäten sind überfällig',
    unpaid: 'Unbezahlte Besuche',
    unpaidHint: 'Beendete Besuche der letzten 30 Tage, die noch nicht kassiert wurden.',
  },
  cash: { title: 'Kassen anderer Standorte' },
  link: {
    title: 'Ihre Buchungsseite',
    text: 'Teilen Sie diesen Link, und Kunden buchen Ihre freien Zeiten selbst.',
    copy: 'Link kopieren',
    copied: 'Kopiert',
  },
  start: {
    title: 'Ihre erste Onlinebuchung',
    hide: 'Ausblenden',
    done: 'Erledigt',
    open: 'Noch offen',
    team: {
      title: 'Legen Sie Ihr Team an',
      text: 'Überspringen Sie das, wenn Sie allein arbeiten.',
      action: 'Mitarbeiter anlegen',
    },
    service: {
      title: 'Bieten Sie eine Leistung online an',
      text: 'Legen Sie Preis und Dauer fest, und wer sie ausführt.',
      action: 'Leistung anlegen',
    },
    look: {
      title: 'Gestalten Sie Ihre Buchungsseite',
      text: 'Ergänzen Sie Ihr Logo, Ihre Farbe oder ein paar Worte.',
      action: 'Seite einrichten',
    },
    booking: {
      title: 'Erhalten Sie eine Buchung',
      text: 'Probieren Sie die Seite selbst aus und teilen Sie dann den Link.',
      action: 'Seite öffnen',
    },
  },
};
