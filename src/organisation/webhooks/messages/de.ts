import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webhooks',
  text: 'Daybook ruft bei jeder Änderung Ihre Adresse auf und versucht es bis zu drei Tage lang.',
  none: 'Es gibt noch keine Webhooks.',
  add: 'Neuer Webhook',
  open: 'Öffnen',
  states: {
    on: 'Ein',
    failing: 'Gestört',
    off: 'Aus',
  },
  tabs: {
    log: 'Zustellungen',
    settings: 'Einstellungen',
  },
  fields: {
    name: 'Name',
    url: 'Adresse',
    recordTypes: 'Änderungen an',
    recordTypesHint: 'Leer lassen, um über alles informiert zu werden.',
    active: 'Eingeschaltet',
  },
  saved: 'Webhook gespeichert',
  deleted: 'Webhook gelöscht',
  deleteQuestion: '„{{name}}“ löschen?',
  deleteText: 'Sein Protokoll wird mit gelöscht, und Wartendes wird nicht mehr gesendet.',
  secret: 'Signaturschlüssel',
  shownOnce:
    'Kopieren Sie den Schlüssel jetzt: Er wird nicht noch einmal angezeigt. Ihr Programm prüft damit die Signatur jeder Zustellung.',
  replace: 'Schlüssel ersetzen',
  replaceQuestion: 'Schlüssel ersetzen?',
  replaceText:
    'Zustellungen werden sofort mit dem neuen signiert. Was Ihr Programm in der Zwischenzeit ablehnt, wird erneut versucht.',
  onlyFailed: 'Nur fehlgeschlagene',
  sendTest: 'Test senden',
  sendAgain: 'Erneut senden',
  noDeliveries: 'Nichts aus den letzten 30 Tagen.',
  statuses: {
    pending: 'Wartend',
    delivered: 'Zugestellt',
    failed: 'Fehlgeschlagen',
  },
  attempts_one: '{{count}} Versuch',
  attempts_other: '{{count}} Versuche',
  nextAttempt: 'Nächster Versuch: {{time}}',
  problems: {
    status: 'Die Antwort war HTTP {{status}}',
    timeout: 'Keine Antwort innerhalb von 10 Sekunden',
    unreachable: 'Die Adresse war nicht erreichbar',
    certificate: 'Das Zertifikat ist ungültig',
    privateAddress: 'Die Adresse liegt in einem privaten Netzwerk',
    switchedOff: 'Der Webhook wurde ausgeschaltet',
    unreadable: 'Der Schlüssel ist seit einer Wiederherstellung nicht lesbar. Ersetzen Sie ihn.',
  },
};
