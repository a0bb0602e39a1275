import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Analytika',
  compared: '{{period}} v porovnaní s obdobím {{previous}}',
  location: 'Prevádzka',
  allLocations: 'Všetky prevádzky',
  currency: 'Mena',
  current: 'Toto obdobie',
  previous: 'Predošlé obdobie',
  before: 'predtým: {{value}}',
  points: '{{change}} p. b.',
  share: '{{part}} z {{whole}}',
  nobody: 'Nikto konkrétny',
  showAll: 'Zobraziť všetko ({{number}})',
  lapseAfter: 'Stratený po',
  lapseDays_one: 'Stratený po {{count}} dni',
  lapseDays_few: 'Stratený po {{count}} dňoch',
  lapseDays_many: 'Stratený po {{count}} dňa',
  lapseDays_other: 'Stratený po {{count}} dňoch',
  sections: {
    revenue: 'Tržby',
    visits: 'Termíny',
    customers: 'Zákazníci',
    occupancy: 'Vyťaženosť',
  },
  tables: {
    time: 'Vývoj tržieb',
    services: 'Podľa služby',
    products: 'Podľa produktu',
    employees: 'Podľa zamestnanca',
    heatMap: 'Podľa dňa v týždni a hodiny',
    staffTime: 'Vyťaženosť zamestnancov',
  },
  figures: {
    revenue: 'Tržby',
    averageSale: 'Priemerný predaj',
    tips: 'Prepitné',
    commission: 'Provízia',
    visits: 'Návštevy',
    cancelled: 'Zrušenia',
    noShows: 'Neúčasti',
    online: 'Rezervované online',
    newCustomers: 'Noví zákazníci',
    returningCustomers: 'Vracajúci sa zákazníci',
    rebooked: 'Miera opätovných rezervácií',
    lapsed: 'Stratení zákazníci',
    occupancy: 'Vyťaženosť',
  },
  definitions: {
    revenue:
      'Čo sa predalo, s DPH a po zľavách, znížené o storná a vrátenia v deň ich vykonania. Prepitné a zálohy sa nerátajú. Zhoduje sa s finančným reportom.',
    averageSale:
      'Priemer predajov a zaevidovaných príjmov za obdobie tak, ako boli nablokované. Stornované a úplne vrátené sa nerátajú.',
    tips: 'Prepitné prijaté v pokladnici, znížené o stornované. Nie je tržbou.',
    commission: 'Čo zamestnanci zarobili na svojich predajoch pri sadzbe, ktorú vtedy mali.',
    visits: 'Termíny, ktoré sa začali a neboli zrušené ani zmeškané.',
    cancelled:
      'Podiel zrušených termínov zo všetkých rezervovaných na dané obdobie. Čas podržaný na zálohu, ktorá nebola zaplatená, nie je rezerváciou.',
    noShows: 'Podiel zmeškaných termínov zo súčtu návštev a zmeškaných termínov.',
    online:
      'Podiel termínov, ktoré si zákazníci rezervovali sami, zo všetkých rezervovaných na dané obdobie.',
    newCustomers:
      'Zákazníci, ktorých prvá návšteva bola v danom období. Ak je vybraná prevádzka, rátajú sa len návštevy v nej.',
    returningCustomers: 'Zákazníci, ktorí prišli v danom období aj pred ním.',
    rebooked:
      'Podiel návštev, po ktorých mal zákazník do 24 hodín od odchodu rezervovaný ďalší termín, zo všetkých návštev zákazníkov.',
    lapsed_one:
      'Zákazníci, ktorým v danom období uplynul {{count}} deň od poslednej návštevy a odvtedy neprišli ani si nič nerezervovali.',
    lapsed_few:
      'Zákazníci, ktorým v danom období uplynuli {{count}} dni od poslednej návštevy a odvtedy neprišli ani si nič nerezervovali.',
    lapsed_many:
      'Zákazníci, ktorým v danom období uplynulo {{count}} dňa od poslednej návštevy a odvtedy neprišli ani si nič nerezervovali.',
    lapsed_other:
      'Zákazníci, ktorým v danom období uplynulo {{count}} dní od poslednej návštevy a odvtedy neprišli ani si nič nerezervovali.',
    occupancy:
      'Podiel času obsadeného termínmi, ich rezervami a podujatiami z pracovného času bez prestávok, porád a dovoleniek.',
  },
  columns: {
    figure: 'Ukazovateľ',
    definition: 'Definícia',
    from: 'Od',
    to: 'Do',
    name: 'Názov',
    quantity: 'Predané',
    date: 'Dátum',
    detail: 'Podrobnosti',
    amount: 'Suma',
    booked: 'Obsadené',
    available: 'K dispozícii',
    bookedMinutes: 'Obsadené minúty',
    availableMinutes: 'Dostupné minúty',
    weekday: 'Deň v týždni',
    hour: 'Hodina',
  },
};
