import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Șabloane',
  description: 'Textele trimise clienților dvs.',
  add: 'Adaugă șablon',
  new: 'Șablon nou',
  created: 'Șablon creat',
  updated: 'Șablon actualizat',
  deleted: 'Șablon șters',
  deleteQuestion: 'Ștergeți „{{name}}”?',
  deleteConsequence:
    'Îi ia locul alt șablon activ de același tip. Dacă nu există, acel mesaj nu se mai trimite.',
  emptyTitle: 'Niciun șablon',
  emptyText: 'Fără un șablon, clienților nu li se trimite nimic.',
  fields: {
    templateType: 'Tip de șablon',
    messageType: 'Tip de mesaj',
    deviceType: 'Se trimite ca',
    languages: 'Limbi',
    subject: 'Subiect',
    email: 'Textul e-mailului',
    sms: 'Textul SMS-ului',
    gsm7: 'Convertește în GSM-7',
    gsm7Hint: 'Elimină unele diacritice, pentru ca un segment să cuprindă 160 de caractere, nu 70.',
  },
  templateTypes: {
    custom: 'Personalizat',
    registration: 'Înregistrare',
  },
  deviceTypes: {
    both: 'E-mail și SMS',
    email: 'Doar e-mail',
    sms: 'Doar SMS',
  },
  keyword: 'Variabilă',
  keywordForSubject: 'Inserează o variabilă în subiect',
  keywordForSms: 'Inserează o variabilă în SMS',
  unknownKeywords: 'Variabile necunoscute: {{names}}',
  preview: 'Previzualizare',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} caracter',
  characters_few: '{{count}} caractere',
  characters_other: '{{count}} de caractere',
  billedBySegment: 'fiecare segment costă cât un SMS',
  test: {
    send: 'Trimite un test',
    submit: 'Trimite',
    queued: 'Un test este în drum spre {{address}}',
    smsQueued: 'SMS-ul de test așteaptă trimiterea',
  },
  keywords: {
    customerName: 'Numele clientului',
    companyName: 'Numele firmei',
    companyPhone: 'Telefonul firmei',
    bookingLink: 'Pagina de programări',
    serviceName: 'Serviciu sau eveniment',
    employeeName: 'Angajat',
    date: 'Dată',
    time: 'Oră',
    dates: 'Toate datele, cu ora lor',
    price: 'Preț',
    locationName: 'Locație',
    locationAddress: 'Adresa locației',
    locationPhone: 'Telefonul locației',
    manageLink: 'Link de vizualizare sau anulare',
    cancellationReason: 'Motivul anulării',
    offerLink: 'Link către ofertă',
    offerExpires: 'Expirarea ofertei',
    orderNumber: 'Numărul comenzii',
    orderStatus: 'Starea comenzii',
    orderTotal: 'Totalul comenzii',
    orderLink: 'Link către comandă',
    paidAhead: 'Avansul achitat, dacă există',
  },
  samples: {
    customerName: 'Ioana Marinescu',
    serviceName: 'Tuns',
    employeeName: 'Ana Dobre',
    locationName: 'Centru',
    locationAddress: 'Strada Pieței nr. 12, Brașov',
    cancellationReason: 'Stilista este bolnavă',
    orderStatus: 'Gata de ridicare',
    paidAhead: 'Avans achitat: 50,00 lei',
  },
  defaults: {
    created: {
      name: 'Confirmare',
      subject: 'Programarea dvs. la {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Vă mulțumim pentru programare. Vă așteptăm cu drag.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: programare confirmată. {{serviceName}}, {{dates}}.',
    },
    updating: {
      name: 'Modificare',
      subject: 'Programarea dvs. la {{companyName}} s-a modificat: {{date}}, {{time}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Programarea dvs. s-a modificat. Iată noile detalii.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: programare modificată. {{serviceName}} cu {{employeeName}}, {{dates}}.',
    },
    cancelled: {
      name: 'Anulare',
      subject: 'Anulată: programarea dvs. la {{companyName}} din {{date}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Această programare a fost anulată.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>Puteți alege altă oră la {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: am anulat {{serviceName}}, {{dates}}.',
    },
    completed: {
      name: 'Mulțumire',
      subject: 'Vă mulțumim pentru vizita la {{companyName}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Vă mulțumim pentru vizită. Vă mai așteptăm.</p><p>Faceți următoarea programare la {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Vă mulțumim pentru vizita la {{companyName}}. Vă mai așteptăm.',
    },
    deleted: {
      name: 'Programare ștearsă',
      subject: 'Programarea dvs. la {{companyName}} din {{date}} a fost ștearsă',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Am scos această programare din calendarul nostru. Dacă nu vă așteptați la asta, vă rugăm să ne contactați.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: am șters programarea dvs. ({{dates}}).',
    },
    today: {
      name: 'Memento',
      subject: 'Memento: {{serviceName}}, {{date}}, ora {{time}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Vă așteptăm în curând.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} vă amintește: {{serviceName}}, {{date}}, ora {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Listă de așteptare',
      subject: 'Sunteți pe lista de așteptare pentru {{serviceName}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Momentan nu mai sunt locuri, așa că sunteți pe lista de așteptare. Vă scriem imediat ce aveți un loc.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: sunteți pe lista de așteptare la {{serviceName}}, {{dates}}.',
    },
    waitingListPromoted: {
      name: 'S-a eliberat un loc',
      subject: 'Aveți un loc: {{serviceName}}, {{date}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>S-a eliberat un loc și este al dvs. Dacă nu puteți veni, vă rugăm să ne anunțați.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: aveți acum un loc la {{serviceName}}, {{dates}}.',
    },
    waitingListOffer: {
      name: 'Ofertă de oră liberă',
      subject: 'S-a eliberat o oră la {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>S-a eliberat o oră pe care o așteptați. Oferta este valabilă până la {{offerExpires}}.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: liber {{date}}, {{time}}. Confirmați până la {{offerExpires}}: {{offerLink}}',
    },
    orderStatus: {
      name: 'Starea comenzii',
      subject: 'Comanda {{orderNumber}}: {{orderStatus}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Comanda dvs. {{orderNumber}} este acum: <strong>{{orderStatus}}</strong><br>Total: {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}, comanda {{orderNumber}}: {{orderStatus}}.',
    },
    registration: {
      name: 'Bun venit',
      subject: 'Bun venit la {{companyName}}',
      email:
        '<p>Bună ziua, {{customerName}},</p><p>Vă mulțumim pentru înregistrare.</p><p>Vă puteți programa oricând la {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Bun venit la {{companyName}}. Programări: {{bookingLink}}',
    },
  },
  failed: {
    create: 'Șablonul nu a putut fi creat',
    update: 'Șablonul nu a putut fi actualizat',
    delete: 'Șablonul nu a putut fi șters',
    refresh: 'Șablonul a fost actualizat, dar lista nu a putut fi reîncărcată',
  },
};
