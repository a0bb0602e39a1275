import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Elemzések',
  compared: '{{period}}, összevetve ezzel: {{previous}}',
  location: 'Helyszín',
  allLocations: 'Minden helyszín',
  currency: 'Pénznem',
  current: 'Ez az időszak',
  previous: 'Előző időszak',
  before: 'előtte: {{value}}',
  points: '{{change}} százalékpont',
  share: '{{part}} / {{whole}}',
  nobody: 'Nincs munkatárs',
  showAll: 'Mind ({{number}})',
  lapseAfter: 'Elmaradónak számít',
  lapseDays_one: '{{count}} nap után elmaradó',
  lapseDays_other: '{{count}} nap után elmaradó',
  sections: {
    revenue: 'Bevétel',
    visits: 'Foglalások',
    customers: 'Ügyfelek',
    occupancy: 'Kihasználtság',
  },
  tables: {
    time: 'Bevétel időben',
    services: 'Szolgáltatások szerint',
    products: 'Termékek szerint',
    employees: 'Munkatársak szerint',
    heatMap: 'Napok és órák szerint',
    staffTime: 'Kihasználtság munkatársanként',
  },
  figures: {
    revenue: 'Bevétel',
    averageSale: 'Átlagos eladás',
    tips: 'Borravaló',
    commission: 'Jutalék',
    visits: 'Látogatások',
    cancelled: 'Lemondások',
    noShows: 'Meg nem jelenések',
    online: 'Online foglalás',
    newCustomers: 'Új ügyfelek',
    returningCustomers: 'Visszatérő ügyfelek',
    rebooked: 'Újrafoglalási arány',
    lapsed: 'Elmaradó ügyfelek',
    occupancy: 'Kihasználtság',
  },
  definitions: {
    revenue:
      'Az eladások áfával, kedvezmények után, csökkentve a sztornókkal és visszatérítésekkel azok napján. A borravaló és az előleg nem része. Megegyezik a pénzügyi kimutatással.',
    averageSale:
      'Az időszak eladásainak és rögzített bevételeinek átlaga, az eredeti összegükkel. A sztornózottak és a teljesen visszatérítettek nem számítanak bele.',
    tips: 'A pénztárnál kapott borravaló a sztornózottak nélkül. Nem része a bevételnek.',
    commission: 'A munkatársak eladások után járó jutaléka az akkori kulcsukkal.',
    visits: 'A már elkezdődött foglalások a lemondottak és a meg nem jelenések nélkül.',
    cancelled:
      'A lemondott foglalások aránya az időszakra szóló összes foglaláshoz képest. Az előlegre váró, de ki nem fizetett időpont nem számít foglalásnak.',
    noShows: 'A meg nem jelenések aránya a látogatások és a meg nem jelenések összegéhez képest.',
    online:
      'Az ügyfelek által foglalt időpontok aránya az időszakra szóló összes foglaláshoz képest.',
    newCustomers:
      'Akiknek az első látogatása az időszakra esik. Helyszínt választva csak az ottani látogatások számítanak.',
    returningCustomers: 'Akik az időszakban és előtte is jártak itt.',
    rebooked:
      'Azon ügyféllátogatások aránya, amelyek vége után 24 órán belül már volt az ügyfélnek későbbi foglalása.',
    lapsed_one:
      'Akiknek az időszakban telt le {{count}} nap az utolsó látogatásuk óta, és azóta sem jöttek, sem nem foglaltak.',
    lapsed_other:
      'Akiknek az időszakban telt le {{count}} nap az utolsó látogatásuk óta, és azóta sem jöttek, sem nem foglaltak.',
    occupancy:
      'A foglalások, a hozzájuk tartozó pufferidők és az események által lekötött munkaidő a szünetek, megbeszélések és szabadságok nélküli munkaidőhöz képest.',
  },
  columns: {
    figure: 'Mutató',
    definition: 'Meghatározás',
    from: 'Ettől',
    to: 'Eddig',
    name: 'Név',
    quantity: 'Eladva',
    date: 'Dátum',
    detail: 'Részletek',
    amount: 'Összeg',
    booked: 'Foglalt',
    available: 'Elérhető',
    bookedMinutes: 'Foglalt perc',
    availableMinutes: 'Elérhető perc',
    weekday: 'Nap',
    hour: 'Óra',
  },
};
