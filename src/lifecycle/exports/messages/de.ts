import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Export und Datenschutz',
  text: 'Ihre Daten gehören Ihnen: Sie können sie mitnehmen und löschen.',
  columns: {
    score: 'Score',
    assignee: 'Zuständig',
    followUp: 'Nächste Wiedervorlage',
    permissionCategory: 'Berechtigungsgruppe',
    contactPerson: 'Ansprechpartner',
    bankAccount: 'Bankverbindung',
    paymentTerms: 'Zahlungsbedingungen',
    firstValue: 'Wert bei Ausstellung',
    discount: 'Rabatt',
    goodFor: 'Gilt für',
    uses: 'Einlösungen',
    number: 'Nummer',
    kind: 'Typ',
    dueDate: 'Fälligkeit',
    net: 'Netto',
    vat: 'USt.',
    gross: 'Brutto',
    items: 'Positionen',
    value: 'Wert',
    probability: 'Wahrscheinlichkeit (%)',
  },
  visits: {
    title: 'Termine',
    text: 'Die Termine aller Standorte, mit einer Zeile je Leistung. Andere Listen haben eine eigene Schaltfläche „Exportieren“.',
    from: 'Von',
    to: 'Bis',
  },
  archive: {
    title: 'Das ganze Unternehmen',
    text: 'Eine ZIP-Datei mit allen Einträgen, Nachrichten und Bildern. Passwörter und Schlüssel sind nicht enthalten.',
    action: 'Archiv herunterladen',
  },
  deletion: {
    title: 'Unternehmen löschen',
    text: 'Alle Kunden, Termine, Verkäufe und Rechnungen werden endgültig gelöscht und alle Personen abgemeldet. Für Rechnungen kann eine gesetzliche Aufbewahrungspflicht gelten. Laden Sie daher zuerst das Archiv herunter.',
    action: 'Unternehmen löschen …',
    name: 'Geben Sie zur Bestätigung „{{name}}“ ein',
    password: 'Ihr Passwort',
    confirm: 'Alles löschen',
  },
};
