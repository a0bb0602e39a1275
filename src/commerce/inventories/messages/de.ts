import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  new: 'Neue Inventur',
  defaultName: 'Inventur, {{date}}',
  create: 'Anlegen',
  emptyTitle: 'Noch keine Inventuren',
  emptyText:
    'Zählen Sie, was im Regal steht, und korrigieren Sie abweichende Bestände. Der Verkauf kann dabei weiterlaufen.',
  includeZeroStock: 'Produkte ohne Bestand einbeziehen',
  draftText:
    'Beim Start werden die Produkte aufgelistet, die am Standort {{location}} zu zählen sind.',
  start: 'Zählung starten',
  cancel: 'Inventur abbrechen',
  cancelQuestion: '„{{name}}“ abbrechen?',
  cancelConsequence: 'Der Bestand bleibt unverändert, und die Zählung lässt sich nicht fortsetzen.',
  keep: 'Behalten',
  complete: 'Abschließen',
  completeTitle: 'Inventur abschließen',
  completed: 'Inventur abgeschlossen',
  applyAdjustments: 'Bestand an die Zählung anpassen',
  applyHint:
    'Verkäufe seit der Zählung eines Produkts werden berücksichtigt. Ausgeschaltet wird die Zählung nur dokumentiert.',
  uncounted_one: '{{count}} Produkt wurde nicht gezählt und bleibt unverändert.',
  uncounted_other: '{{count}} Produkte wurden nicht gezählt und bleiben unverändert.',
  applied: 'Der Bestand wurde an diese Zählung angepasst.',
  notApplied: 'Der Bestand wurde nicht angepasst.',
  progress: 'Gezählt',
  progressText: '{{counted}} von {{total}} gezählt',
  varianceTotal: 'Differenz zum Einkaufspreis: {{value}}',
  scan: 'Barcode scannen oder suchen',
  notScanned: '{{barcode}} wurde nicht gezählt.',
  doubtful:
    'Der Bestand hat sich beim Scannen geändert. Setzen Sie die Zählung zurück und zählen Sie neu.',
  scanned: '{{name}}: {{quantity}}',
  addProduct: 'Etwas gefunden, das nicht auf der Liste steht?',
  system: 'Soll: {{quantity}}',
  counted: 'Gezählt: {{name}}',
  asExpected: 'Wie erwartet: {{name}}',
  uncount: 'Zählung zurücksetzen: {{name}}',
  note: 'Notiz: {{name}}',
  matches: 'Stimmt',
  showMore: 'Mehr anzeigen',
  views: {
    all: 'Alle',
    open: 'Zu zählen',
    variance: 'Differenzen',
  },
  statuses: {
    draft: 'Entwurf',
    in_progress: 'Läuft',
    completed: 'Abgeschlossen',
    cancelled: 'Abgebrochen',
  },
};
