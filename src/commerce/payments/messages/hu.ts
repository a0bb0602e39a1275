import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Fizetési rendszerek',
  description: 'Fogadjon előleget, előre fizetést és webshopos rendelést bankkártyával.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Nincs összekapcsolva',
      pending: 'Beállításra vár',
      active: 'Aktív',
    },
    texts: {
      none: 'Az ügyfelek a Stripe saját oldalán fizetnek, a pénz pedig egyenesen az Ön Stripe-fiókjába érkezik. Kártyaszám nem kerül a Daybookba.',
      pending:
        'A Stripe további adatokat kér, vagy még ellenőrzi őket. Addig online nem kérünk fizetést.',
      active: 'A kártyás fizetések a(z) {{accountId}} fiókba érkeznek.',
    },
    fees: 'A Stripe európai kártyánál nagyjából 1,4% + 0,25 € díjat számít fel; a pontos díj az árlistájában áll. A Daybook nem kér platformdíjat.',
    connect: 'Összekapcsolás a Stripe-pal',
    resume: 'Beállítás folytatása',
    check: 'Állapot ellenőrzése',
    enterKey: 'Stripe-kulcs megadása',
    changeKey: 'Kulcs cseréje',
    disconnect: 'Leválasztás',
    question: 'Leválasztja a Stripe-ot?',
    consequences: {
      connect:
        'A foglalásokat és rendeléseket nem lehet többé online fizetni. A korábbi fizetések továbbra is visszatéríthetők.',
      ownKey:
        'A kulcs törlődik. Amíg újra meg nem adja, nem lehet online fizetni, és innen visszatéríteni sem.',
    },
  },
  key: {
    secretKey: 'Titkos kulcs',
    secretKeyHint:
      'A Stripe felületén a Developers, API keys alatt találja. Titkosítva tároljuk, és többé nem jelenik meg.',
    webhookUrl: 'Webhook címe',
    webhookHint:
      'Vegyen fel a Stripe-nál egy végpontot ezzel a címmel, ezekre az eseményekre: {{events}}',
    webhookSecret: 'A végpont aláíró kulcsa',
    saved: 'A Stripe-kulcs mentve',
  },
  deposits: {
    title: 'Előlegek',
    inactive: 'Ezek akkor lépnek életbe, amikor a Stripe aktív.',
    asks: 'Előleg és előre fizetés kérése online foglaláskor',
    rule: 'A helyszín határideje előtti lemondásnál az előleg visszajár. Későbbi lemondásnál vagy meg nem jelenésnél megmarad.',
    fallback:
      'Elsőként a szolgáltatás saját előlege számít, utána a helyszíné. Ha egyik sincs, kérjen összeget, vagy ennek híján százalékot:',
    percent: 'Előleg százaléka',
    amount: 'Előleg összege',
    hold: 'Az időpont tartása fizetés közben',
    minutes: 'perc',
    saved: 'A fizetési beállítások mentve',
  },
  list: {
    title: 'Online fizetések',
    empty: 'Itt jelennek meg a fizetések és a visszatérítéseik.',
    transaction: 'Tranzakció megnyitása',
    retry: 'Küldés újra',
    close: 'Más módon kifizetve',
    unbooked:
      '{{amount}} visszatérítése a Stripe-nál történt, és nincs a könyvekben. Nyissa meg a tranzakciót, és térítse vissza ott: nem megy ki kétszer.',
    closeQuestion: 'Megkapta az ügyfél ezt az összeget: {{amount}}?',
    closeText: 'A visszatérítés lezárul, és innen nem küldhető el újra.',
  },
  kinds: {
    deposit: 'Előleg',
    prepayment: 'Előre fizetés',
    order: 'Rendelés',
  },
  statuses: {
    waiting: 'Fizetésre vár',
    paid: 'Fizetve',
    released: 'Nem fizették ki',
    waived: 'A pultnál fizetve',
    late: 'Későn érkezett',
  },
  refunds: {
    queued: '{{amount}} visszatérítése folyamatban',
    sent: '{{amount}} visszatérítése folyamatban',
    succeeded: '{{amount}} visszatérítve',
    failed:
      '{{amount}} visszatérítése nem sikerült. A könyvekben szerepel, de az ügyfél nem kapta meg.',
    closed: '{{amount}} visszatérítése nem ment ki',
  },
  notPaid: 'Nem fizették ki időben',
  reasons: {
    late: 'A fizetés akkor érkezett, amikor már nem vártuk',
    inTime: 'Időben lemondva',
    dashboard: 'A Stripe-nál visszatérítve',
    restored: 'A látogatást visszaállították',
  },
  refundTime:
    'Az összeg arra a kártyára kerül vissza, amellyel fizetett, általában 5–10 munkanapon belül.',
  mail: {
    late: {
      subject: 'Visszatérítettük a befizetett összeget: {{amount}}',
      text: 'Sajnáljuk: mire a fizetése megérkezett, ezt már nem tudtuk tartani Önnek: {{title}}. A teljes összeget visszatérítettük. Kérjük, foglaljon vagy rendeljen újra.',
    },
    refunded: {
      subject: 'Visszatérítés: {{amount}}',
      text: 'Az online fizetéséből ({{title}}) ennyit térítettünk vissza: {{amount}}.',
    },
  },
  notices: {
    refundFailed: 'A Stripe nem tudta visszatéríteni {{name}} részére: {{amount}}.',
    refundBooked:
      '{{name}} részére a Stripe-nál visszatérítettek {{amount}} összeget. Lekönyveltük.',
    refundUnbooked:
      '{{name}} részére a Stripe-nál visszatérítettek {{amount}} összeget. Kérjük, könyvelje le.',
    kept: '{{name}} előlege ({{amount}}) nem jár vissza.',
    undecided:
      '{{name}} befizetését ({{amount}}) nem sikerült visszatéríteni vagy megtartani. Kérjük, nézze meg.',
    disputed: '{{name}} vitatja a befizetését ({{amount}}). Válaszoljon a Stripe-nál.',
  },
  paidAhead: {
    deposit: 'Befizetett előleg: {{amount}}',
    prepayment: 'Előre kifizetve: {{amount}}',
  },
};
