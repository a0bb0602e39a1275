import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Šablóny',
  description: 'Znenie správ, ktoré dostávajú vaši zákazníci.',
  add: 'Pridať šablónu',
  new: 'Nová šablóna',
  created: 'Šablóna bola vytvorená',
  updated: 'Šablóna bola uložená',
  deleted: 'Šablóna bola odstránená',
  deleteQuestion: 'Odstrániť šablónu „{{name}}“?',
  deleteConsequence:
    'Nahradí ju iná aktívna šablóna rovnakého typu. Ak taká nie je, táto správa sa prestane posielať.',
  emptyTitle: 'Žiadne šablóny',
  emptyText: 'Bez šablóny sa zákazníkom nič neposiela.',
  fields: {
    templateType: 'Typ šablóny',
    messageType: 'Typ správy',
    deviceType: 'Posiela sa ako',
    languages: 'Jazyky',
    subject: 'Predmet',
    email: 'Text e-mailu',
    sms: 'Text SMS',
    gsm7: 'Previesť na GSM-7',
    gsm7Hint: 'Zjednoduší diakritiku, aby sa do segmentu zmestilo 160 znakov namiesto 70.',
  },
  templateTypes: {
    custom: 'Vlastná',
    registration: 'Registrácia',
  },
  deviceTypes: {
    both: 'E-mail a SMS',
    email: 'Len e-mail',
    sms: 'Len SMS',
  },
  keyword: 'Premenná',
  keywordForSubject: 'Vložiť premennú do predmetu',
  keywordForSms: 'Vložiť premennú do SMS',
  unknownKeywords: 'Neznáme premenné: {{names}}',
  preview: 'Náhľad',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} znak',
  characters_few: '{{count}} znaky',
  characters_many: '{{count}} znaku',
  characters_other: '{{count}} znakov',
  billedBySegment: 'každý segment stojí jednu SMS',
  test: {
    send: 'Poslať test',
    submit: 'Odoslať',
    queued: 'Test je na ceste na {{address}}',
    smsQueued: 'Testovacia SMS čaká na odoslanie',
  },
  keywords: {
    customerName: 'Meno zákazníka',
    companyName: 'Názov firmy',
    companyPhone: 'Telefón firmy',
    bookingLink: 'Rezervačná stránka',
    serviceName: 'Služba alebo podujatie',
    employeeName: 'Zamestnanec',
    date: 'Dátum',
    time: 'Čas',
    dates: 'Všetky termíny s časom',
    price: 'Cena',
    locationName: 'Prevádzka',
    locationAddress: 'Adresa prevádzky',
    locationPhone: 'Telefón prevádzky',
    manageLink: 'Odkaz na zobrazenie či zrušenie',
    cancellationReason: 'Dôvod zrušenia',
    offerLink: 'Odkaz na ponuku',
    offerExpires: 'Koniec ponuky',
    orderNumber: 'Číslo objednávky',
    orderStatus: 'Stav objednávky',
    orderTotal: 'Suma objednávky',
    orderLink: 'Odkaz na objednávku',
    paidAhead: 'Zaplatená záloha, ak existuje',
  },
  samples: {
    customerName: 'Ema Kováčová',
    serviceName: 'Strih',
    employeeName: 'Anna Horváthová',
    locationName: 'Centrum',
    locationAddress: 'Mlynská 12, 949 01 Nitra',
    cancellationReason: 'Kaderníčka je chorá',
    orderStatus: 'Na vyzdvihnutie',
    paidAhead: 'Zaplatená záloha: 10,00 €',
  },
  defaults: {
    created: {
      name: 'Potvrdenie',
      subject: '{{companyName}} – vaša rezervácia: {{date}}, {{time}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>ďakujeme za rezerváciu. Tešíme sa na vás.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: máte rezerváciu. {{serviceName}}, {{dates}}.',
    },
    updating: {
      name: 'Zmena',
      subject: '{{companyName}} – zmena vašej rezervácie: {{date}}, {{time}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>vaša rezervácia sa zmenila. Teraz vyzerá takto.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: zmena rezervácie. {{serviceName}}, {{employeeName}}, {{dates}}.',
    },
    cancelled: {
      name: 'Zrušenie',
      subject: '{{companyName}} – vaša rezervácia na {{date}} je zrušená',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>táto rezervácia je zrušená.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>Iný termín si môžete vybrať na {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: zrušené. {{serviceName}}, {{dates}}.',
    },
    completed: {
      name: 'Poďakovanie',
      subject: '{{companyName}} – ďakujeme za návštevu',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>ďakujeme za vašu návštevu. Radi vás opäť uvidíme.</p><p>Ďalší termín si rezervujte na {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: ďakujeme za návštevu. Radi vás opäť uvidíme.',
    },
    deleted: {
      name: 'Odstránená rezervácia',
      subject: '{{companyName}} – vaša rezervácia na {{date}} bola odstránená',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>túto rezerváciu sme odstránili z nášho kalendára. Ak ste to nečakali, kontaktujte nás, prosím.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: rezerváciu na {{dates}} sme odstránili.',
    },
    today: {
      name: 'Pripomienka',
      subject: 'Pripomienka: {{serviceName}}, {{date}} o {{time}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>tešíme sa, že sa čoskoro uvidíme.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} pripomína: {{serviceName}}, {{date}} o {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Čakacia listina',
      subject: 'Ste na čakacej listine: {{serviceName}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>momentálne máme plno, preto ste na čakacej listine. Napíšeme vám hneď, ako pre vás budeme mať miesto.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: ste na čakacej listine. {{serviceName}}, {{dates}}.',
    },
    waitingListPromoted: {
      name: 'Uvoľnilo sa miesto',
      subject: 'Máte miesto: {{serviceName}}, {{date}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>uvoľnilo sa miesto a je vaše. Ak nemôžete prísť, dajte nám, prosím, vedieť.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: už máte miesto. {{serviceName}}, {{dates}}.',
    },
    waitingListOffer: {
      name: 'Ponuka voľného termínu',
      subject: '{{companyName}} – uvoľnil sa termín: {{date}}, {{time}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>uvoľnil sa termín, na ktorý ste čakali. Ponuka platí do {{offerExpires}}.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: {{date}} o {{time}} je voľno. Potvrďte do {{offerExpires}}: {{offerLink}}',
    },
    orderStatus: {
      name: 'Stav objednávky',
      subject: 'Objednávka {{orderNumber}}: {{orderStatus}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>aktuálny stav vašej objednávky {{orderNumber}}: <strong>{{orderStatus}}</strong><br>Spolu: {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: objednávka {{orderNumber}}, stav: {{orderStatus}}.',
    },
    registration: {
      name: 'Privítanie',
      subject: 'Víta vás {{companyName}}',
      email:
        '<p>Dobrý deň, {{customerName}},</p><p>ďakujeme za registráciu.</p><p>Termín si môžete kedykoľvek rezervovať na {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Víta vás {{companyName}}. Rezervácie: {{bookingLink}}',
    },
  },
  failed: {
    create: 'Šablónu sa nepodarilo vytvoriť',
    update: 'Šablónu sa nepodarilo upraviť',
    delete: 'Šablónu sa nepodarilo odstrániť',
    refresh: 'Šablóna bola upravená, ale zoznam sa nepodarilo obnoviť',
  },
};
