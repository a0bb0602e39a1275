import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  menu: {
    label: 'Főmenü',
    quick: 'Gyorsmenü',
    more: 'Több',
    toggle: 'Menü megjelenítése vagy elrejtése',
  },
  screens: {
    home: 'Kezdőlap',
    calendar: 'Naptár',
    waitingList: 'Várólista',
    customers: 'Ügyfelek',
    employees: 'Munkatársak',
    permissions: 'Jogosultságok',
    services: 'Szolgáltatások',
    events: 'Események',
    bookingPeriods: 'Foglalási időszakok',
    products: 'Termékek',
    resources: 'Erőforrások',
    tasks: 'Feladatok',
    locations: 'Helyszínek',
    company: 'Cégadatok',
    companySettings: 'Beállítások',
    billingLegal: 'Számlázási és jogi adatok',
  },
  groups: {
    people: 'Emberek',
    services: 'Szolgáltatások és események',
    operations: 'Üzletmenet',
    sales: 'Értékesítés és pénzügy',
    communication: 'Kommunikáció',
    crm: 'CRM',
    company: 'Cég',
  },
  account: {
    label: 'Fiók',
    profile: 'Profil',
    dark: 'Sötét téma',
    light: 'Világos téma',
    logout: 'Kilépés',
  },
  skip: 'Ugrás a tartalomra',
  offline: {
    banner: 'Nincs kapcsolat. A legutóbb betöltött napokat látja, és semmi sem módosítható.',
    title: 'Naptár kapcsolat nélkül',
    text: 'A megnyitott napokat ez az eszköz megőrzi, így kapcsolat nélkül is olvashatók. Kilépéskor törlődnek.',
    buffer: 'Ennyi időn belüli napok megőrzése',
    months_one: '{{count}} hónap a mai naptól',
    months_other: '{{count}} hónap a mai naptól',
  },
  notFound: {
    title: 'Az oldal nem található',
    text: 'Ezen a címen nincs semmi.',
    home: 'Vissza a kezdőlapra',
  },
  crash: {
    title: 'Ezt a képernyőt nem sikerült megjeleníteni',
    text: 'Megszakadhatott a kapcsolat, vagy a Daybook éppen frissült.',
    reload: 'Újratöltés',
  },
};
