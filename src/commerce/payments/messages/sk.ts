import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Platobné systémy',
  description: 'Prijímajte kartou zálohy, platby vopred aj platby za objednávky z e-shopu.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Nepripojený',
      pending: 'Čaká na nastavenie',
      active: 'Aktívny',
    },
    texts: {
      none: 'Zákazníci platia na stránke služby Stripe a peniaze idú priamo na váš účet Stripe. Čísla kariet sa do Daybooku nikdy nedostanú.',
      pending:
        'Stripe potrebuje ďalšie údaje alebo ich ešte overuje. Dovtedy sa online žiadna platba nevyžaduje.',
      active: 'Platby kartou idú na účet {{accountId}}.',
    },
    fees: 'Stripe si pri európskej karte účtuje približne 1,4 % + 0,25 €; presný poplatok je v jeho cenníku. Daybook si neúčtuje žiadny poplatok navyše.',
    connect: 'Pripojiť Stripe',
    resume: 'Pokračovať v nastavení',
    check: 'Overiť stav',
    enterKey: 'Zadať kľúč Stripe',
    changeKey: 'Zmeniť kľúč',
    disconnect: 'Odpojiť',
    question: 'Odpojiť Stripe?',
    consequences: {
      connect:
        'Rezervácie a objednávky sa už nebudú platiť online. Skoršie platby sa budú dať naďalej vrátiť.',
      ownKey:
        'Kľúč sa vymaže. Kým ho znova nezadáte, nebude možné platiť online ani odtiaľto vracať peniaze.',
    },
  },
  key: {
    secretKey: 'Tajný kľúč',
    secretKeyHint:
      'Nájdete ho v Stripe v časti Developers, API keys. Uloží sa zašifrovaný a už sa nezobrazí.',
    webhookUrl: 'Adresa webhooku',
    webhookHint: 'V Stripe pridajte koncový bod s touto adresou pre tieto udalosti: {{events}}',
    webhookSecret: 'Podpisový kľúč koncového bodu',
    saved: 'Kľúč Stripe bol uložený',
  },
  deposits: {
    title: 'Zálohy',
    inactive: 'Tieto nastavenia začnú platiť, keď bude Stripe aktívny.',
    asks: 'Pri online rezerváciách vyberať zálohy a platby vopred',
    rule: 'Pri zrušení v lehote prevádzky sa záloha vráti. Pri neskoršom zrušení alebo neúčasti prepadne.',
    fallback:
      'Prednosť má záloha služby, potom záloha prevádzky. Ak návšteva nemá ani jednu, žiadať túto sumu, inak toto percento:',
    percent: 'Záloha v percentách',
    amount: 'Suma zálohy',
    hold: 'Podržať termín počas platby',
    minutes: 'min',
    saved: 'Nastavenia platieb boli uložené',
  },
  list: {
    title: 'Online platby',
    empty: 'Tu sa zobrazia platby a ich vrátenia.',
    transaction: 'Otvoriť transakciu',
    retry: 'Odoslať znova',
    close: 'Vyplatené inak',
    unbooked:
      'Suma {{amount}} bola vrátená v Stripe a nie je zaúčtovaná. Otvorte transakciu a vráťte ju tam: druhýkrát sa neodošle.',
    closeQuestion: 'Dostal zákazník {{amount}}?',
    closeText: 'Vrátenie platby sa uzavrie a odtiaľto ho už nebude možné znova odoslať.',
  },
  kinds: {
    deposit: 'Záloha',
    prepayment: 'Platba vopred',
    order: 'Objednávka',
  },
  statuses: {
    waiting: 'Očakáva sa',
    paid: 'Zaplatená',
    released: 'Nezaplatená',
    waived: 'Zaplatená na mieste',
    late: 'Prišla neskoro',
  },
  refunds: {
    queued: 'Vracia sa {{amount}}',
    sent: 'Vracia sa {{amount}}',
    succeeded: 'Vrátené: {{amount}}',
    failed: 'Vrátenie sumy {{amount}} zlyhalo. Je zaúčtované, ale zákazník peniaze nedostal.',
    closed: 'Vrátenie sumy {{amount}} nebolo odoslané',
  },
  notPaid: 'Nezaplatené včas',
  reasons: {
    late: 'Platba prišla, keď sa už neočakávala',
    inTime: 'Zrušené včas',
    dashboard: 'Vrátené v Stripe',
    restored: 'Návšteva bola obnovená',
  },
  refundTime: 'Peniaze sa vrátia na kartu, ktorou ste platili, zvyčajne do 5 až 10 pracovných dní.',
  mail: {
    late: {
      subject: 'Vašu platbu {{amount}} sme vrátili',
      text: 'Je nám ľúto: keď vaša platba prišla, už sme pre vás nemohli držať toto: {{title}}. Vrátili sme vám celú sumu. Rezervujte alebo objednajte si, prosím, znova.',
    },
    refunded: {
      subject: 'Vrátili sme vám {{amount}}',
      text: 'Vrátili sme vám {{amount}} z vašej online platby za: {{title}}.',
    },
  },
  notices: {
    refundFailed: 'Stripe nedokázal vrátiť {{amount}}. Zákazník: {{name}}.',
    refundBooked: '{{name}}: suma {{amount}} bola vrátená v Stripe a je zaúčtovaná.',
    refundUnbooked: '{{name}}: suma {{amount}} bola vrátená v Stripe. Zaúčtujte ju, prosím.',
    kept: '{{name}}: záloha {{amount}} prepadla.',
    undecided:
      '{{name}}: platbu {{amount}} sa nepodarilo vrátiť ani ponechať. Skontrolujte ju, prosím.',
    disputed: '{{name}} reklamuje platbu {{amount}}. Odpovedzte v Stripe.',
  },
  paidAhead: {
    deposit: 'Zaplatená záloha: {{amount}}',
    prepayment: 'Zaplatené vopred: {{amount}}',
  },
};
