import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Jogosultságok',
  description: 'Minden munkatárs egy kategória jogait kapja. A változás azonnal érvényes.',
  add: 'Új kategória',
  new: 'Új kategória',
  saved: 'Kategória mentve',
  deleted: 'Kategória törölve',
  everything: 'Minden jog',
  adminFixed: 'Az Admin mindig minden joggal rendelkezik, és nem módosítható.',
  beyondYou: 'Ebben a kategóriában van olyan jog, amely Önnek nincs, ezért nem módosíthatja.',
  activeHint: 'Kikapcsolva semmilyen jogot nem ad a munkatársainak.',
  ownCalendarOnly: 'Csak a saját naptár',
  ownCalendarHint: 'Csak a saját foglalásaikat látják, másokét nem.',
  rightsTitle: 'Jogok',
  rightsHint: 'A teljes hozzáférés a létrehozást és a törlést is engedi.',
  levels: {
    none: 'Nincs hozzáférés',
    view: 'Csak megtekintés',
    edit: 'Megtekintés, szerkesztés',
    full: 'Teljes hozzáférés',
    custom: 'Egyéni',
  },
  menus: {
    home: 'Kezdőlap',
    calendar: 'Naptár',
    customers: 'Ügyfelek',
    employees: 'Munkatársak',
    services: 'Szolgáltatások',
    events: 'Események',
    sessions: 'Foglalási időszakok',
    products: 'Termékek',
    resources: 'Erőforrások',
    locations: 'Helyszínek',
    company: 'Cég',
  },
  rights: {
    home: {
      schedule: 'A mai foglalások megtekintése',
      employees: 'A ma dolgozók megtekintése',
    },
    calendar: {
      overbook: 'Túlfoglalás és munkaidőn kívüli foglalás',
      pastVisits: 'Múltbeli látogatások rögzítése',
      create: 'Foglalások létrehozása',
      edit: 'Foglalások kezelése: módosítás, áthelyezés, lemondás',
    },
    customers: {
      contactDetails: 'Az ügyfelek elérhetőségeinek megtekintése',
    },
    employees: {
      password: 'Jelszó generálása és meghívó küldése',
      permissions: 'Jogosultságok módosítása',
      calendar: 'A naptárban megjelenők kiválasztása',
      locationAndColor: 'Alaphelyszín és szín módosítása',
      workingHours: 'Munkaidő és szabadnapok módosítása',
      references: 'Referenciák szerkesztése',
      description: 'Bemutatkozás szerkesztése',
    },
  },
  deletion: {
    question: 'Törli: {{name}}?',
    members: 'Ezek a munkatársak másik kategóriába kerülnek: {{names}}.',
    nobody: 'Ebben a kategóriában nincs senki.',
    moveTo: 'Új kategóriájuk',
    adminWarning:
      'Adminként minden joguk meglesz a cégben. Ha nem ezt szeretné, válasszon másik kategóriát.',
  },
};
