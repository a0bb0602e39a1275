import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Ügyfelek',
  add: 'Új ügyfél',
  new: 'Új ügyfél',
  saved: 'Ügyfél mentve',
  deleted: 'Ügyfél törölve',
  deleteQuestion: 'Törli: {{name}}?',
  deleteConsequence:
    'Eltűnik a listákból és a keresésből. A korábbi foglalásokban megmarad a neve.',
  emptyTitle: 'Még nincs ügyfél',
  emptyText: 'Felveheti őket itt vagy foglalás közben. Az online foglalók maguktól megjelennek.',
  fields: {
    dateOfBirth: 'Születési dátum',
    status: 'Állapot',
    createdAt: 'Felvéve',
    blockedHint: 'A letiltott ügyfél nem foglalhat online.',
  },
  status: {
    active: 'Aktív',
    inactive: 'Inaktív',
    blocked: 'Letiltva',
  },
  duplicate: {
    switch: 'Váltás erre: {{name}}',
    saveAnyway: 'Mentés mégis',
  },
  picker: {
    label: 'Ügyfél',
    placeholder: 'Keresés név, telefon vagy e-mail alapján',
    add: '„{{name}}” felvétele új ügyfélként',
    guest: '„{{name}}” foglalása vendégként',
    isGuest: 'Vendég: nem készül ügyféladatlap.',
  },
};
