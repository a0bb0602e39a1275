import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sablonok',
  description: 'Az ügyfeleknek küldött üzenetek szövege.',
  add: 'Új sablon',
  new: 'Új sablon',
  created: 'A sablon létrejött',
  updated: 'A sablon módosult',
  deleted: 'A sablon törölve',
  deleteQuestion: 'Törli ezt: {{name}}?',
  deleteConsequence:
    'Helyére egy azonos típusú aktív sablon lép. Ha nincs ilyen, ez az üzenet többé nem megy ki.',
  emptyTitle: 'Nincs sablon',
  emptyText: 'Sablon nélkül az ügyfelek nem kapnak üzenetet.',
  fields: {
    templateType: 'Sablontípus',
    messageType: 'Üzenettípus',
    deviceType: 'Küldési forma',
    languages: 'Nyelvek',
    subject: 'Tárgy',
    email: 'Az e-mail szövege',
    sms: 'Az SMS szövege',
    gsm7: 'Átalakítás GSM-7-re',
    gsm7Hint: 'Néhány ékezetet egyszerűsít, így egy szegmensbe 70 helyett 160 karakter fér.',
  },
  templateTypes: {
    custom: 'Egyedi',
    registration: 'Regisztrációs',
  },
  deviceTypes: {
    both: 'E-mail és SMS',
    email: 'Csak e-mail',
    sms: 'Csak SMS',
  },
  keyword: 'Kulcsszó',
  keywordForSubject: 'Kulcsszó beszúrása a tárgyba',
  keywordForSms: 'Kulcsszó beszúrása az SMS-be',
  unknownKeywords: 'Ismeretlen kulcsszavak: {{names}}',
  preview: 'Előnézet',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} karakter',
  characters_other: '{{count}} karakter',
  billedBySegment: 'minden szegmens egy SMS árába kerül',
  test: {
    send: 'Próbaküldés',
    submit: 'Küldés',
    queued: 'A próbaüzenet úton van ide: {{address}}',
    smsQueued: 'A próba-SMS küldésre vár',
  },
  keywords: {
    customerName: 'Az ügyfél neve',
    companyName: 'A cég neve',
    companyPhone: 'A cég telefonszáma',
    bookingLink: 'Foglalási oldal',
    serviceName: 'Szolgáltatás vagy esemény',
    employeeName: 'Munkatárs',
    date: 'Dátum',
    time: 'Időpont',
    dates: 'Minden alkalom, időponttal',
    price: 'Ár',
    locationName: 'Helyszín',
    locationAddress: 'A helyszín címe',
    locationPhone: 'A helyszín telefonszáma',
    manageLink: 'Megtekintési és lemondási link',
    cancellationReason: 'A lemondás oka',
    offerLink: 'Az ajánlat linkje',
    offerExpires: 'Az ajánlat lejárata',
    orderNumber: 'Rendelésszám',
    orderStatus: 'A rendelés állapota',
    orderTotal: 'A rendelés végösszege',
    orderLink: 'A rendelés linkje',
    paidAhead: 'Befizetett előleg, ha van',
  },
  samples: {
    customerName: 'Kovács Eszter',
    serviceName: 'Hajvágás',
    employeeName: 'Szőke Anna',
    locationName: 'Belváros',
    locationAddress: '1052 Budapest, Piac utca 12.',
    cancellationReason: 'A fodrász megbetegedett',
    orderStatus: 'Átvehető',
    paidAhead: 'Befizetett előleg: 2000 Ft',
  },
  defaults: {
    created: {
      name: 'Visszaigazolás',
      subject: 'Foglalása – {{companyName}}: {{date}} {{time}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Köszönjük a foglalását, szeretettel várjuk!</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: foglalását rögzítettük. {{serviceName}}, {{dates}}.',
    },
    updating: {
      name: 'Módosítás',
      subject: 'Módosult a foglalása – {{companyName}}: {{date}} {{time}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>A foglalása módosult. Ezek az új részletek:</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: módosult a foglalása. {{serviceName}}, {{employeeName}}, {{dates}}.',
    },
    cancelled: {
      name: 'Lemondás',
      subject: 'Lemondott foglalás – {{companyName}}: {{date}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Ezt a foglalást lemondták:</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>Új időpontot itt választhat: {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: foglalása lemondva. {{serviceName}}, {{dates}}.',
    },
    completed: {
      name: 'Köszönet',
      subject: 'Köszönjük a látogatását – {{companyName}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Köszönjük, hogy nálunk járt. Reméljük, hamarosan újra látjuk!</p><p>Következő időpontját itt foglalhatja: {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: köszönjük a látogatását, várjuk vissza!',
    },
    deleted: {
      name: 'Törölt foglalás',
      subject: 'Törölt foglalás – {{companyName}}: {{date}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Ezt a foglalást töröltük a naptárunkból. Ha nem számított erre, kérjük, keressen minket.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: töröltük a foglalását ({{dates}}).',
    },
    today: {
      name: 'Emlékeztető',
      subject: 'Emlékeztető: {{serviceName}}, {{date}} {{time}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Hamarosan találkozunk, szeretettel várjuk!</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: hamarosan várjuk! {{serviceName}}, {{date}} {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Várólista',
      subject: 'Várólistára került: {{serviceName}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Jelenleg nincs szabad hely, ezért várólistára került. Amint helyet kap, értesítjük.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: várólistára került. {{serviceName}}, {{dates}}.',
    },
    waitingListPromoted: {
      name: 'Felszabadult hely',
      subject: 'Helyet kapott: {{serviceName}}, {{date}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Felszabadult egy hely, és az Öné. Ha mégsem tud jönni, kérjük, jelezze.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: helyet kapott! {{serviceName}}, {{dates}}.',
    },
    waitingListOffer: {
      name: 'Szabad időpont ajánlata',
      subject: 'Szabad időpont – {{companyName}}: {{date}} {{time}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Felszabadult egy időpont, amelyre várt. Az ajánlat eddig érvényes: {{offerExpires}}</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: felszabadult egy időpont ({{date}} {{time}}). Elfogadható eddig: {{offerExpires}} {{offerLink}}',
    },
    orderStatus: {
      name: 'Rendelési értesítő',
      subject: '{{orderNumber}}. rendelés: {{orderStatus}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>A(z) {{orderNumber}}. rendelés állapota: <strong>{{orderStatus}}</strong><br>Végösszeg: {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: {{orderNumber}}. rendelés – {{orderStatus}}.',
    },
    registration: {
      name: 'Üdvözlés',
      subject: 'Üdvözöljük – {{companyName}}',
      email:
        '<p>Kedves {{customerName}}!</p><p>Köszönjük, hogy regisztrált.</p><p>Itt bármikor foglalhat: {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: köszönjük a regisztrációt! Foglalás: {{bookingLink}}',
    },
  },
  failed: {
    create: 'Nem sikerült létrehozni a sablont',
    update: 'Nem sikerült módosítani a sablont',
    delete: 'Nem sikerült törölni a sablont',
    refresh: 'A sablon módosult, de a listát nem sikerült frissíteni',
  },
};
