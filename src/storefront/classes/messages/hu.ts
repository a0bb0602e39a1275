import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Órák és tanfolyamok',
  none: 'Jelenleg nincs meghirdetett alkalom.',
  signIn: 'Lépjen be, hogy mindent lásson',
  next: 'Legközelebb: {{when}}',
  dates_one: '{{count}} alkalom',
  dates_other: '{{count}} alkalom',
  seatsLeft_one: 'Még {{count}} hely',
  seatsLeft_other: 'Még {{count}} hely',
  free: 'Ingyenes',
  access: {
    waitingList: 'Betelt, várólistával',
    full: 'Betelt',
    closed: 'Jelentkezéshez keressen minket',
  },
  join: 'Helyfoglalás',
  wait: 'Feliratkozás a várólistára',
  willWait: 'Betelt. Ha felszabadul egy hely, a sorban első kapja meg, és értesítjük.',
  seat: {
    on: 'Megvan a helye',
    waiting: 'Várólistán van',
    off: 'Itt már nincs helye',
    skip: 'Csak ezt hagyom ki: {{date}}',
    skipQuestion: 'Lemondja ezt az egy alkalmat? A többi megmarad, az ár nem változik.',
    leave: 'Lemondom a helyemet',
    leaveQuestion: 'Lemondja a helyét? A következő jelentkező kapja meg.',
  },
};
