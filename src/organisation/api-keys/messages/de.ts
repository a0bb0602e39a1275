import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'API-Schlüssel',
  text: 'Mit einem Schlüssel arbeitet ein anderes Programm in Daybook, mit den Rechten einer Berechtigungsgruppe.',
  reference: 'API-Referenz',
  none: 'Es gibt noch keine Schlüssel.',
  add: 'Neuer Schlüssel',
  make: 'Schlüssel erstellen',
  fields: {
    name: 'Name',
    nameHint: 'Wofür er verwendet wird. Dieser Name erscheint im Änderungsprotokoll.',
    category: 'Berechtigungsgruppe',
    categoryHint: 'Wählen Sie eine, die nur die Rechte hat, die das Programm braucht.',
  },
  shownOnce:
    'Kopieren Sie den Schlüssel jetzt: Er wird nicht noch einmal angezeigt. Bewahren Sie ihn wie ein Passwort auf.',
  statuses: {
    active: 'Aktiv',
    paused: 'Pausiert',
    revoked: 'Widerrufen',
  },
  paused:
    'Er funktioniert nicht, weil {{name}} kein aktiver Admin mehr ist. Erstellen Sie einen neuen.',
  madeBy: 'Erstellt von {{name}} am {{date}}',
  lastUsed: 'Zuletzt verwendet: {{time}}',
  neverUsed: 'Nie verwendet',
  revoke: 'Widerrufen',
  revokeQuestion: '„{{name}}“ widerrufen?',
  revokeText:
    'Das Programm, das ihn verwendet, verliert sofort den Zugriff. Das lässt sich nicht rückgängig machen.',
};
