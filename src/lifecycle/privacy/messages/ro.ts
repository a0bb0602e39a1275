import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Datele unui client',
  text: 'Predați-i unui client toate datele pe care le aveți despre el sau ștergeți-le definitiv. Aici găsiți și clienții șterși.',
  noMatch: 'Niciun client nu corespunde.',
  deleted: 'Șters',
  download: 'Descarcă datele',
  erase: 'Șterge definitiv',
  question: 'Ștergeți definitiv fișa „{{name}}”?',
  consequence:
    'Datele, notele, fotografiile, mesajele și istoricul modificărilor se șterg și nu pot fi restaurate. Vizitele și vânzările rămân, fără nume. Facturile emise păstrează numele și adresa cumpărătorului.',
  erased: 'Clientul a fost șters definitiv',
  nobody: 'Client șters definitiv',
};
