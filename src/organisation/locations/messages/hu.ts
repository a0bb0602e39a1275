import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Helyszínek',
  add: 'Új helyszín',
  new: 'Új helyszín',
  saved: 'Helyszín mentve',
  deleted: 'Helyszín törölve',
  deleteQuestion: 'Törli: {{name}}?',
  deleteConsequence:
    'Eltűnik a naptárból és a foglalási oldalról. A korábbi foglalásokban megmarad a neve.',
  emptyTitle: 'Még nincs helyszín',
  emptyText: 'A helyszín az a hely, ahol ügyfeleket fogad, saját nyitvatartással.',
  current: 'Aktuális helyszín',
  closed: 'Zárva',
  fields: {
    name: 'A helyszín neve',
    country: 'Ország',
    city: 'Település',
    address: 'Cím',
    zip: 'Irányítószám',
    timeZone: 'Időzóna',
    activeHint: 'Kikapcsolva nem fogad új foglalást.',
    slotMinutes: 'Kezdési időpontok lépésköze',
    bookingWindowDays: 'Előre foglalható',
    minNoticeMinutes: 'Legkésőbb ennyivel előtte',
    cancellationDeadlineMinutes: 'Lemondási határidő',
    cancellationHint: 'A kezdés előtt',
    reason: 'Indok (nem kötelező)',
  },
  sections: {
    openingHours: 'Nyitvatartás',
    specialHours: 'Eltérő nyitvatartás',
    specialHint: 'Az adott napon a heti nyitvatartás helyett érvényes.',
    closingDays: 'Zárva tartás',
    online: 'Online foglalás',
    onlineHint: 'Ezek a korlátok az ügyfelekre vonatkoznak, a munkatársakra nem.',
  },
  addSpecialHours: 'Eltérő nyitvatartás hozzáadása',
  addClosingDay: 'Zárva tartás hozzáadása',
};
