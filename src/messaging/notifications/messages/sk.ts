import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Nastavenia oznámení',
  description:
    'Oznámenia personálu sa nastavujú inde: v skupine oprávnení alebo pri zamestnancovi.',
  saved: 'Nastavenia oznámení boli uložené',
  customers: 'Správy zákazníkom',
  smsOff: 'SMS nie sú aktívne, preto sa posielajú len e-maily.',
  noTemplates: 'Žiadna šablóna nie je aktívna, preto sa zákazníkom nič neposiela.',
  toTemplates: 'Otvoriť šablóny',
  toSms: 'Nastaviť SMS',
  template: 'Šablóna',
  none: 'Bez šablóny',
  noTemplate: 'Ak kanál nemá aktívnu šablónu, nič sa ním neposiela.',
  reminders: {
    title: 'Pripomienky',
    before: 'Pripomenúť s predstihom',
    none: 'Bez pripomienky',
    hint: 'Pre podujatia a pre služby bez vlastného plánu pripomienok.',
  },
  quiet: {
    title: 'Nočný pokoj',
    hint: 'Pripomienka počká na jeho koniec. Ak by to bolo neskoro, odošle sa pred jeho začiatkom.',
    from: 'Pokoj od',
    until: 'Pokoj do',
  },
  service: {
    title: 'Oznámenia',
    company: 'Podľa firmy',
    own: 'Vlastné',
    ownSchedule: 'Vlastný plán pripomienok',
    template: 'Predvolená šablóna',
    templateHint: 'Použije sa namiesto firemnej šablóny rovnakého typu.',
  },
  actions: {
    manageLink: 'Zobraziť alebo zrušiť rezerváciu',
    review: 'Napíšte nám, ako ste boli spokojní',
    offerLink: 'Zobraziť ponuku',
    orderLink: 'Zobraziť objednávku',
    open: 'Otvoriť v Daybooku',
  },
  free: 'Zadarmo',
  manyDates: 'termíny ({{total}}) od {{first}} do {{last}}',
  testSubject: 'Test: {{subject}}',
  notices: {
    noEmailsMail: 'Správa „{{subject}}“ sa neodoslala na {{to}}: balík e-mailov je vyčerpaný',
    rejectedMail: 'Správa „{{subject}}“ sa neodoslala na {{to}}: poštový server ju odmietol',
    unreachableMail: 'Správa „{{subject}}“ sa neodoslala na {{to}}: poštový server bol nedostupný',
    unknownMail: 'Správa „{{subject}}“ možno neprišla na {{to}}: poštový server neodpovedal',
    created: 'Nová rezervácia: {{what}}, {{when}}',
    updating: 'Zmenená rezervácia: {{what}}, {{when}}',
    cancelled: 'Zrušená rezervácia: {{what}}, {{when}}',
    completed: 'Dokončená návšteva: {{what}}, {{when}}',
    deleted: 'Odstránená rezervácia: {{what}}, {{when}}',
    failed: 'Správu sa nepodarilo doručiť: {{name}}',
  },
};
