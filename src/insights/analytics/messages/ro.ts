import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Statistici',
  compared: '{{period}}, față de {{previous}}',
  location: 'Locație',
  allLocations: 'Toate locațiile',
  currency: 'Monedă',
  current: 'Această perioadă',
  previous: 'Perioada anterioară',
  before: 'anterior: {{value}}',
  points: '{{change}} pp',
  share: '{{part}} din {{whole}}',
  nobody: 'Nimeni anume',
  showAll: 'Afișează tot ({{number}})',
  lapseAfter: 'Pierdut după',
  lapseDays_one: 'Pierdut după {{count}} zi',
  lapseDays_few: 'Pierdut după {{count}} zile',
  lapseDays_other: 'Pierdut după {{count}} de zile',
  sections: {
    revenue: 'Venituri',
    visits: 'Programări',
    customers: 'Clienți',
    occupancy: 'Ocupare',
  },
  tables: {
    time: 'Evoluția veniturilor',
    services: 'Pe servicii',
    products: 'Pe produse',
    employees: 'Pe angajați',
    heatMap: 'Pe zile și ore',
    staffTime: 'Ocupare pe angajați',
  },
  figures: {
    revenue: 'Venituri',
    averageSale: 'Vânzare medie',
    tips: 'Bacșișuri',
    commission: 'Comision',
    visits: 'Vizite',
    cancelled: 'Anulări',
    noShows: 'Neprezentări',
    online: 'Programări online',
    newCustomers: 'Clienți noi',
    returningCustomers: 'Clienți care revin',
    rebooked: 'Rată de revenire programată',
    lapsed: 'Clienți pierduți',
    occupancy: 'Grad de ocupare',
  },
  definitions: {
    revenue:
      'Ce s-a vândut, cu TVA și după reduceri, minus stornările și rambursările din ziua în care au fost făcute. Bacșișurile și avansurile nu sunt incluse. Coincide cu raportul financiar.',
    averageSale:
      'Media vânzărilor și a veniturilor din perioadă, așa cum au fost înregistrate. Cele stornate sau rambursate integral nu sunt incluse.',
    tips: 'Bacșișurile încasate la casierie, minus cele stornate. Nu sunt venituri.',
    commission:
      'Ce au câștigat angajații din vânzările lor, la procentul pe care îl avea fiecare atunci.',
    visits: 'Programările care au început și nu au fost nici anulate, nici ratate.',
    cancelled:
      'Programările anulate, din toate cele făcute pentru perioadă. O oră păstrată pentru un avans neplătit nu este o programare.',
    noShows: 'Programările ratate, din totalul vizitelor și al programărilor ratate.',
    online: 'Programările făcute chiar de clienți, din toate cele făcute pentru perioadă.',
    newCustomers:
      'Clienții a căror primă vizită a fost în această perioadă. Dacă este aleasă o locație, contează doar vizitele de acolo.',
    returningCustomers: 'Clienții care au venit în această perioadă, dar și înainte de ea.',
    rebooked:
      'Vizitele după care clientul și-a făcut o nouă programare în cel mult 24 de ore de la plecare (sau o avea deja), din toate vizitele clienților.',
    lapsed_one:
      'Clienții care au ajuns în această perioadă la {{count}} zi de la ultima vizită și nici nu au revenit, nici nu s-au programat.',
    lapsed_few:
      'Clienții care au ajuns în această perioadă la {{count}} zile de la ultima vizită și nici nu au revenit, nici nu s-au programat.',
    lapsed_other:
      'Clienții care au ajuns în această perioadă la {{count}} de zile de la ultima vizită și nici nu au revenit, nici nu s-au programat.',
    occupancy:
      'Timpul de lucru ocupat de programări, de marjele lor și de clase, din timpul de lucru fără pauze, întâlniri și concedii.',
  },
  columns: {
    figure: 'Indicator',
    definition: 'Definiție',
    from: 'De la',
    to: 'Până la',
    name: 'Nume',
    quantity: 'Vândute',
    date: 'Dată',
    detail: 'Detalii',
    amount: 'Sumă',
    booked: 'Ocupat',
    available: 'Disponibil',
    bookedMinutes: 'Minute ocupate',
    availableMinutes: 'Minute disponibile',
    weekday: 'Ziua săptămânii',
    hour: 'Oră',
  },
};
