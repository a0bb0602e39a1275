import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Daten eines Kunden',
  text: 'Geben Sie einem Kunden alle über ihn gespeicherten Daten heraus oder löschen Sie sie endgültig. Auch gelöschte Kunden finden Sie hier.',
  noMatch: 'Kein passender Kunde.',
  deleted: 'Gelöscht',
  download: 'Daten herunterladen',
  erase: 'Endgültig löschen',
  question: '{{name}} endgültig löschen?',
  consequence:
    'Stammdaten, Notizen, Fotos, Nachrichten und Änderungsverlauf werden unwiederbringlich gelöscht. Besuche und Verkäufe bleiben ohne Namen erhalten. Ausgestellte Rechnungen behalten Name und Adresse des Empfängers.',
  erased: 'Der Kunde wurde endgültig gelöscht',
  nobody: 'Gelöschter Kunde',
};
