import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Értesítési beállítások',
  description:
    'A munkatársak értesítéseit a jogosultsági kategóriánál vagy a munkatársnál lehet beállítani.',
  saved: 'Az értesítési beállítások elmentve',
  customers: 'Üzenetek az ügyfeleknek',
  smsOff: 'Az SMS-küldés nem aktív, ezért csak e-mail megy ki.',
  noTemplates: 'Nincs aktív sablon, ezért az ügyfelek nem kapnak üzenetet.',
  toTemplates: 'A sablonok megnyitása',
  toSms: 'Az SMS beállítása',
  template: 'Sablon',
  none: 'Nincs sablon',
  noTemplate: 'Amelyik csatornához nincs aktív sablon, azon nem megy üzenet.',
  reminders: {
    title: 'Emlékeztetők',
    before: 'Emlékeztetés ennyivel előtte',
    none: 'Nincs emlékeztető',
    hint: 'Az eseményekre és a saját ütemezés nélküli szolgáltatásokra vonatkozik.',
  },
  quiet: {
    title: 'Csendes időszak',
    hint: 'Az emlékeztető megvárja a végét. Ha az már késő, még a kezdete előtt elmegy.',
    from: 'A csend kezdete',
    until: 'A csend vége',
  },
  service: {
    title: 'Értesítések',
    company: 'Mint a cégnél',
    own: 'Egyedi',
    ownSchedule: 'Saját emlékeztető-ütemezés',
    template: 'Alapértelmezett sablon',
    templateHint: 'A cég azonos típusú sablonja helyett ez megy ki.',
  },
  actions: {
    manageLink: 'Foglalás megtekintése vagy lemondása',
    review: 'Írja meg, milyen volt',
    offerLink: 'Az ajánlat megtekintése',
    orderLink: 'A rendelés megtekintése',
    open: 'Megnyitás a Daybookban',
  },
  free: 'Ingyenes',
  manyDates_one: '{{count}} alkalom, {{first}} és {{last}} között',
  manyDates_other: '{{count}} alkalom, {{first}} és {{last}} között',
  testSubject: 'Próba: {{subject}}',
  notices: {
    noEmailsMail: 'Nem ment el ide: {{to}} – „{{subject}}”. Elfogyott az e-mail-keret.',
    rejectedMail: 'Nem ment el ide: {{to}} – „{{subject}}”. A levelezőszerver elutasította.',
    unreachableMail: 'Nem ment el ide: {{to}} – „{{subject}}”. A levelezőszerver nem érhető el.',
    unknownMail:
      'Lehet, hogy nem ment el ide: {{to}} – „{{subject}}”. A levelezőszerver nem válaszolt.',
    created: 'Új foglalás: {{what}}, {{when}}',
    updating: 'Módosult foglalás: {{what}}, {{when}}',
    cancelled: 'Lemondott foglalás: {{what}}, {{when}}',
    completed: 'Befejezett látogatás: {{what}}, {{when}}',
    deleted: 'Törölt foglalás: {{what}}, {{when}}',
    failed: 'Egy üzenet nem jutott el hozzá: {{name}}',
  },
};
