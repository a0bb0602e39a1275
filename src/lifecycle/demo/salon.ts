// Who and what the demo salon has. Every person here is made up.
import type { WeeklyPeriod } from '#core/time/hours.ts';

export const demoOwner = {
  companyName: 'Juniper Hair & Beauty',
  name: 'Nóra Farkas',
  email: 'owner@demo.test',
  password: 'Demo-pass-1',
};

function week(weekdays: number[], start: string, end: string): WeeklyPeriod[] {
  return weekdays.map((weekday) => ({ weekday, start, end }));
}

const budapest = { country: 'HU', city: 'Budapest', timeZone: 'Europe/Budapest' };

export const demoLocations = {
  downtown: {
    ...budapest,
    name: 'Downtown',
    address: 'Kőfaragó utca 12.',
    zip: '1085',
    phone: '+36 1 555 0110',
    cancellationDeadlineMinutes: 120,
    openingHours: [
      ...week([1, 2, 3, 4, 5], '08:00', '19:00'),
      ...week([6], '09:00', '17:00'),
      ...week([7], '10:00', '16:00'),
    ],
  },
  buda: {
    ...budapest,
    name: 'Buda Studio',
    address: 'Lövőház utca 31.',
    zip: '1024',
    phone: '+36 1 555 0120',
    openingHours: [...week([1, 2, 3, 4, 5], '09:00', '18:00'), ...week([6], '09:00', '14:00')],
  },
};
export type DemoPlace = keyof typeof demoLocations;
export type Trade = 'hair' | 'colour' | 'barber' | 'nails' | 'skin';

type DemoEmployee = {
  name: string;
  color: string;
  base: DemoPlace;
  trades: Trade[];
  hours?: Partial<Record<DemoPlace, WeeklyPeriod[]>>;
};

/** The first is the owner. */
export const demoEmployees: DemoEmployee[] = [
  {
    name: demoOwner.name,
    color: '#0f8b76',
    base: 'downtown',
    trades: ['hair', 'colour'],
    hours: {
      downtown: [
        ...week([1, 2, 3, 4, 5], '09:00', '12:30'),
        ...week([1, 2, 3, 4, 5], '13:00', '17:00'),
      ],
    },
  },
  {
    name: 'Eszter Kiss',
    color: '#9c36b5',
    base: 'downtown',
    trades: ['hair', 'colour'],
    hours: {
      downtown: [...week([1, 3, 5], '10:00', '19:00'), ...week([6, 7], '10:00', '16:00')],
      buda: week([2], '09:00', '18:00'),
    },
  },
  { name: 'Bence Tóth', color: '#027be3', base: 'downtown', trades: ['barber'] },
  {
    name: 'Lilla Varga',
    color: '#d6336c',
    base: 'downtown',
    trades: ['nails'],
    hours: { downtown: [...week([2, 3, 4, 5], '08:00', '16:00'), ...week([6], '09:00', '17:00')] },
  },
  {
    name: 'Sofia Marin',
    color: '#e8590c',
    base: 'downtown',
    trades: ['skin'],
    hours: { downtown: [...week([1, 2, 4, 5], '11:00', '19:00'), ...week([7], '10:00', '16:00')] },
  },
  { name: 'Dóra Szabó', color: '#5c940d', base: 'buda', trades: ['hair', 'colour'] },
  {
    name: 'Márk Balogh',
    color: '#5f3dc4',
    base: 'buda',
    trades: ['barber', 'hair'],
    hours: { buda: week([1, 3, 4, 5], '10:00', '18:00') },
  },
];

/** In percent, for everyone but the owner. */
export const serviceCommission = 30;

type DemoService = {
  name: string;
  trade: Trade;
  minutes: number;
  forints: number;
  cleanUp?: number;
  processing?: { startsAfterMinutes: number; minutes: number };
};

export const demoServices: DemoService[] = [
  { name: 'Cut and blow-dry', trade: 'hair', minutes: 60, forints: 12_500 },
  { name: 'Blow-dry', trade: 'hair', minutes: 30, forints: 6500 },
  { name: 'Deep conditioning', trade: 'hair', minutes: 45, forints: 8900 },
  {
    name: 'Root colour',
    trade: 'colour',
    minutes: 90,
    forints: 16_900,
    processing: { startsAfterMinutes: 30, minutes: 30 },
  },
  {
    name: 'Balayage',
    trade: 'colour',
    minutes: 150,
    forints: 34_000,
    cleanUp: 15,
    processing: { startsAfterMinutes: 60, minutes: 45 },
  },
  { name: 'Men’s cut', trade: 'barber', minutes: 45, forints: 7500 },
  { name: 'Beard trim', trade: 'barber', minutes: 30, forints: 4500 },
  { name: 'Cut and hot-towel shave', trade: 'barber', minutes: 75, forints: 11_900 },
  { name: 'Gel manicure', trade: 'nails', minutes: 60, forints: 9900 },
  { name: 'Spa pedicure', trade: 'nails', minutes: 75, forints: 12_900, cleanUp: 15 },
  { name: 'Signature facial', trade: 'skin', minutes: 60, forints: 18_500, cleanUp: 15 },
  { name: 'Brow shape and tint', trade: 'skin', minutes: 30, forints: 5900 },
];

const women =
  'Anna Réka Júlia Emma Zsófia Hanna Petra Olivia Katalin Luca Viktória Clara Boglárka'.split(' ');
const men = 'Dániel Győző Ádám Péter Oliver Gergő Tamás Lucas Máté'.split(' ');
const families =
  'Kovács Szűcs Horváth Molnár Németh Weber Papp Takács Őri Fehér Rossi Juhász Lakatos Novak Simon Bennett Mészáros'.split(
    ' ',
  );

export const demoCustomers = Array.from({ length: 120 }, (_, index) => {
  const isMan = index % 3 === 1;
  const given = isMan ? men[((index - 1) / 3) % men.length] : women[index % women.length];
  return { name: `${given} ${families[index % families.length]}`, isMan };
});

export const demoNotes = [
  'Prefers a quiet appointment.',
  'Bringing a photo of the colour she wants.',
  'May be ten minutes late.',
  'Sensitive scalp: use the mild shampoo.',
];
