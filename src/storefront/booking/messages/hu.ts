import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Időpontfoglalás: {{company}}',
  notFound: 'Ez a foglalási oldal nem létezik',
  notFoundText: 'Ellenőrizze a hivatkozást, vagy kérjen újat a szolgáltatótól.',
  progress: '{{step}}. lépés, összesen {{steps}}',
  nav: {
    book: 'Foglalás',
  },
  location: {
    title: 'Válasszon helyszínt',
  },
  service: {
    title: 'Válasszon szolgáltatást',
    none: 'Itt még semmi sem foglalható online.',
    callUs: 'Foglaláshoz keressen minket',
    from: 'legalább {{value}}',
    other: 'További szolgáltatások',
  },
  access: {
    staffOnly: 'Jelenleg nem fogadunk online foglalást. Kérjük, keressen minket.',
    registeredOnly: 'Itt csak regisztrált ügyfelek foglalhatnak online. Kérjük, keressen minket.',
  },
  about: {
    title: 'Rólunk',
    languages: 'Beszélt nyelvek: {{list}}',
    currencies: 'Elfogadott pénznemek: {{list}}',
  },
  person: {
    title: 'Válasszon munkatársat',
    anyone: 'Bárki',
    anyoneHint: 'A legtöbb szabad időpont',
  },
  time: {
    title: 'Válasszon időpontot',
    earlier: 'Korábbi napok',
    later: 'Későbbi napok',
    noneThisDay: 'Ezeken a napokon nincs szabad időpont.',
    noneAtAll: 'Jelenleg nincs szabad időpont. Válasszon mást, vagy keressen minket.',
    morning: 'Délelőtt',
    afternoon: 'Délután',
    evening: 'Este',
    zone: 'Az időpontok helyi idő szerint értendők ({{city}}).',
    gone: 'Ez az időpont már nem foglalható. Válasszon másikat: az adatai megmaradtak.',
  },
  details: {
    title: 'Az Ön adatai',
    name: 'Név',
    email: 'E-mail',
    emailHint: 'Ide küldjük a visszaigazolást.',
    phone: 'Telefon',
    optional: '{{label}} (nem kötelező)',
    notes: 'Amit tudnunk érdemes',
    submit: 'Foglalás megerősítése',
  },
  summary: {
    when: 'Mikor',
    what: 'Mit',
    where: 'Hol',
    price: 'Ár',
  },
  visit: {
    active: 'Foglalását rögzítettük',
    completed: 'Köszönjük a látogatást',
    cancelled: 'Ezt a foglalást lemondták',
    'no-show': 'Ez az alkalom elmaradt',
    sent: 'A visszaigazolást és az erre az oldalra mutató hivatkozást e-mailben küldjük.',
    cancel: 'Foglalás lemondása',
    cancelQuestion: 'Lemondja a foglalást? Az időpontot más is lefoglalhatja.',
    cancelConfirm: 'Igen, lemondom',
    keep: 'Megtartom',
    tooLate: 'A foglalás módosításához kérjük, keressen minket.',
    again: 'Új időpont foglalása',
  },
};
