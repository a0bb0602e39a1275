import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Kezdőlap',
  working: { title: 'Ma dolgozik', empty: 'Ma itt senki sem dolgozik.' },
  today: {
    title: 'Mai beosztás',
    empty: 'Mára nincs foglalás.',
    open: 'Naptár megnyitása',
    finished_one: '{{count}} befejezett mutatása',
    finished_other: '{{count}} befejezett mutatása',
    hideFinished: 'Befejezettek elrejtése',
    now: 'Most',
    paid: 'Fizetve',
    owed: 'Tartozik',
    firstVisit: 'Új',
    done: 'Kész',
    classes: 'Események',
    joined: '{{seats}} fő',
  },
  attention: {
    title: 'Figyelmet kér',
    nothing: 'Most semmi sem kér figyelmet.',
    unpaidVisits_one: '{{count}} látogatás nincs kifizetve',
    unpaidVisits_other: '{{count}} látogatás nincs kifizetve',
    stockAlerts_one: '{{count}} készletriasztás',
    stockAlerts_other: '{{count}} készletriasztás',
    failedMessages_one: '{{count}} üzenet nem ment el egy héten belül',
    failedMessages_other: '{{count}} üzenet nem ment el egy héten belül',
    overdueActivities_one: '{{count}} tevékenysége lejárt',
    overdueActivities_other: '{{count}} tevékenysége lejárt',
    unpaid: 'Kifizetetlen látogatások',
    unpaidHint: 'Az elmúlt 30 nap véget ért, de még be nem ütött látogatásai.',
  },
  cash: { title: 'Készpénz a többi helyszínen' },
  link: {
    title: 'Foglalási oldala',
    text: 'Ossza meg ezt a hivatkozást, és az ügyfelek maguk foglalnak a szabad időpontokra.',
    copy: 'Hivatkozás másolása',
    copied: 'Másolva',
  },
  start: {
    title: 'Az első online foglalás',
    hide: 'Elrejtés',
    done: 'Kész',
    open: 'Még nincs kész',
    team: {
      title: 'Vegye fel a munkatársait',
      text: 'Ha egyedül dolgozik, hagyja ki.',
      action: 'Új munkatárs',
    },
    service: {
      title: 'Kínáljon egy szolgáltatást online',
      text: 'Adja meg az árát, a hosszát és azt, hogy ki végzi.',
      action: 'Új szolgáltatás',
    },
    look: {
      title: 'Szabja testre a foglalási oldalt',
      text: 'Adja hozzá a logóját, a színét vagy néhány szót.',
      action: 'Oldal beállítása',
    },
    booking: {
      title: 'Fogadja az első foglalást',
      text: 'Próbálja ki az oldalt, majd ossza meg a hivatkozását.',
      action: 'Oldal megnyitása',
    },
  },
};
