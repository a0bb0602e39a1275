import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Export și confidențialitate',
  text: 'Datele vă aparțin: le puteți lua sau șterge.',
  columns: {
    score: 'Scor',
    assignee: 'Responsabil',
    followUp: 'Următoarea revenire',
    permissionCategory: 'Rol',
    contactPerson: 'Persoană de contact',
    bankAccount: 'Cont bancar',
    paymentTerms: 'Condiții de plată',
    firstValue: 'Valoare la emitere',
    discount: 'Reducere',
    goodFor: 'Valabil pentru',
    uses: 'Utilizări',
    number: 'Număr',
    kind: 'Tip',
    dueDate: 'Scadență',
    net: 'Net',
    vat: 'TVA',
    gross: 'Brut',
    items: 'Articole',
    value: 'Valoare',
    probability: 'Probabilitate (%)',
  },
  visits: {
    title: 'Programări',
    text: 'Programările din toate locațiile, cu câte un rând pentru fiecare serviciu. Celelalte liste au propriul buton Exportă.',
    from: 'De la',
    to: 'Până la',
  },
  archive: {
    title: 'Toată firma',
    text: 'Un fișier ZIP cu toate înregistrările, mesajele și imaginile. Parolele și cheile nu sunt incluse.',
    action: 'Descarcă arhiva',
  },
  deletion: {
    title: 'Ștergerea firmei',
    text: 'Se șterg definitiv toți clienții, toate programările, vânzările și facturile, iar toată lumea este deconectată. Legea vă poate obliga să păstrați facturile, așa că descărcați mai întâi arhiva.',
    action: 'Șterge firma…',
    name: 'Scrieți „{{name}}” pentru confirmare',
    password: 'Parola dvs.',
    confirm: 'Șterge tot',
  },
};
