import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webhookok',
  text: 'A Daybook minden változáskor meghívja a megadott címet, és három napig próbálkozik.',
  none: 'Még nincs webhook.',
  add: 'Új webhook',
  open: 'Megnyitás',
  states: {
    on: 'Bekapcsolva',
    failing: 'Hibázik',
    off: 'Kikapcsolva',
  },
  tabs: {
    log: 'Kézbesítések',
    settings: 'Beállítások',
  },
  fields: {
    name: 'Név',
    url: 'Cím',
    recordTypes: 'Ezek változásai',
    recordTypesHint: 'Hagyja üresen, ha mindenről értesülni szeretne.',
    active: 'Bekapcsolva',
  },
  saved: 'Webhook mentve',
  deleted: 'Webhook törölve',
  deleteQuestion: 'Törli ezt: „{{name}}”?',
  deleteText: 'A naplója is törlődik, és a várakozó események nem mennek ki.',
  secret: 'Aláíró titok',
  shownOnce:
    'Másolja ki most a titkot, mert többé nem jelenik meg. A programja ezzel ellenőrzi a kézbesítések aláírását.',
  replace: 'Titok cseréje',
  replaceQuestion: 'Lecseréli a titkot?',
  replaceText:
    'A kézbesítések azonnal az új titokkal készülnek. Amit a programja közben elutasít, azt újra megpróbáljuk.',
  onlyFailed: 'Csak a sikertelenek',
  sendTest: 'Teszt küldése',
  sendAgain: 'Újraküldés',
  noDeliveries: 'Az elmúlt 30 napból nincs bejegyzés.',
  statuses: {
    pending: 'Várakozik',
    delivered: 'Kézbesítve',
    failed: 'Sikertelen',
  },
  attempts_one: '{{count}} próbálkozás',
  attempts_other: '{{count}} próbálkozás',
  nextAttempt: 'Következő próbálkozás: {{time}}',
  problems: {
    status: 'A válasz HTTP {{status}} volt',
    timeout: '10 másodpercen belül nem jött válasz',
    unreachable: 'A cím nem érhető el',
    certificate: 'A tanúsítványa nem érvényes',
    privateAddress: 'A cím belső hálózaton van',
    switchedOff: 'A webhookot kikapcsolták',
    unreadable: 'A titok a visszaállítás óta nem olvasható. Cserélje le.',
  },
};
