import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistem SMS',
  description: 'Cum ajung SMS-urile la clienții dvs.',
  saved: 'Setările SMS au fost salvate',
  sending: 'Trimitere',
  method: 'Metodă',
  methods: {
    none: 'Fără SMS',
    device: 'Telefonul dvs. Android',
    twilio: 'Contul dvs. Twilio',
    prepaid: 'Preplătit',
  },
  methodHints: {
    none: 'Clienții primesc doar e-mailuri.',
    device: 'O aplicație gratuită trimite de pe numărul dvs., din abonamentul de mobil.',
    twilio: 'Twilio trimite și vă facturează direct.',
    prepaid: 'Nimic de configurat. Fiecare mesaj se scade din sold.',
  },
  noPrepaid: 'Cel care administrează instalarea nu a configurat această metodă.',
  accountSid: 'SID-ul contului',
  authToken: 'Token de autentificare',
  authTokenKept: 'Lăsați gol pentru a-l păstra pe cel salvat.',
  senderPhone: 'Număr de telefon Twilio',
  senderName: 'Numele expeditorului',
  showsSenderName: 'Trimite sub acest nume',
  showsSenderNameHint: 'Clienții nu pot răspunde, iar unele țări nu permit acest lucru.',
  status: 'Stare',
  statuses: {
    active: 'Activ',
    testing: 'În test: se trimit doar mesaje de test',
    inactive: 'Inactiv: nu se trimite nimic',
  },
  statistics: {
    title: 'Statistici',
    totalSent: 'Toate mesajele',
    successful: 'Reușite',
    failed: 'Eșuate',
    pending: 'În așteptare',
    totalDevices: 'Toate telefoanele',
    registeredDevices: 'Înregistrate',
    activeDevices: 'Active',
    onlineDevices: 'Online',
  },
  devices: {
    title: 'Telefoane',
    none: 'Niciun telefon asociat',
    noneHint: 'Mesajele așteaptă un telefon cât timp mai sunt utile.',
    inactiveName: 'Dispozitiv inactiv',
    states: {
      online: 'Online',
      offline: 'Offline',
      pairing: 'Așteaptă asocierea',
      inactive: 'Inactiv',
    },
    times: 'Asociat: {{paired}} · ultima activitate: {{seen}}',
    deactivate: 'Dezactivează',
    deactivateQuestion: 'Dezactivați „{{name}}”?',
    deactivateText:
      'Este deconectat și nu mai primește mesaje. Pentru reactivare este nevoie de un cod nou.',
    reactivate: 'Reactivează',
    newCode: 'Cod nou',
    usesPush:
      'Acest telefon caută mesaje doar o dată la circa 15 minute. În aplicație, setați Notification channel la SSE Only și reporniți-o.',
  },
  pairing: {
    title: 'Asociază un telefon',
    nameExample: 'Telefonul recepției',
    show: 'Afișează codul',
    code: 'Cod QR pentru asociere',
    scan: 'Scanați codul cu camera telefonului pentru a copia acolo cele două valori. Funcționează o singură dată, până la {{time}}.',
    install: 'Instalați SMS Gateway for Android de la sms-gate.app.',
    enter:
      'În Settings, Cloud Server, introduceți cele două valori de mai jos și setați Notification channel la SSE Only.',
    start: 'În Home, activați Cloud server, atingeți Offline și alegeți Sign Up.',
    needsHttps:
      'Aplicația are nevoie de o adresă https, iar această instalare nu are. Adresați-vă celui care o administrează.',
    done: 'Telefonul este asociat.',
    copy: 'Copiază',
    copied: 'Copiat',
  },
  prepaid: {
    title: 'Sold',
    buy: 'Reîncarcă',
    buyHint: 'Puteți reîncărca cu cardul, de la 10 €. Un mesaj eșuat se rambursează.',
    topUp:
      'Pentru reîncărcare, adresați-vă celui care administrează instalarea. Minimul este 10 €. Un mesaj eșuat se rambursează.',
    prices: 'Prețuri',
    pricesHint: 'Pe segment, inclusiv un adaos de {{markup}}%.',
    ledger: 'Mișcări',
    kinds: {
      credit: 'Reîncărcare',
      charge: 'SMS',
      refund: 'Rambursare',
    },
  },
};
