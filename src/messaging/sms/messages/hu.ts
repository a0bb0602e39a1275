import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'SMS-rendszer',
  description: 'Így jutnak el az SMS-ek az ügyfelekhez.',
  saved: 'Az SMS-beállítások elmentve',
  sending: 'Küldés',
  method: 'Küldési mód',
  methods: {
    none: 'Nincs SMS',
    device: 'Saját Android-telefon',
    twilio: 'Saját Twilio-fiók',
    prepaid: 'Előre fizetett',
  },
  methodHints: {
    none: 'Az ügyfelek csak e-mailt kapnak.',
    device: 'Egy ingyenes alkalmazás küld a saját számáról, a mobil-előfizetése terhére.',
    twilio: 'A Twilio küld, és közvetlenül Önnek számláz.',
    prepaid: 'Nincs mit beállítani. Minden üzenet az egyenlegét terheli.',
  },
  noPrepaid: 'A rendszer üzemeltetője nem állította be.',
  accountSid: 'Fiókazonosító (SID)',
  authToken: 'Hitelesítő token',
  authTokenKept: 'Hagyja üresen a tárolt token megtartásához.',
  senderPhone: 'Twilio-telefonszám',
  senderName: 'A feladó neve',
  showsSenderName: 'Küldés névvel',
  showsSenderNameHint: 'Az ügyfelek nem tudnak válaszolni, és néhány ország nem engedi.',
  status: 'Állapot',
  statuses: {
    active: 'Aktív',
    testing: 'Próba: csak próbaüzenet megy ki',
    inactive: 'Inaktív: semmi nem megy ki',
  },
  statistics: {
    title: 'Statisztika',
    totalSent: 'Összes üzenet',
    successful: 'Sikeres',
    failed: 'Sikertelen',
    pending: 'Függőben',
    totalDevices: 'Összes telefon',
    registeredDevices: 'Regisztrált',
    activeDevices: 'Aktív',
    onlineDevices: 'Elérhető',
  },
  devices: {
    title: 'Telefonok',
    none: 'Nincs párosított telefon',
    noneHint: 'Az üzenetek addig várnak telefonra, amíg van értelmük.',
    inactiveName: 'Inaktív eszköz',
    states: {
      online: 'Elérhető',
      offline: 'Nem elérhető',
      pairing: 'Párosításra vár',
      inactive: 'Inaktív',
    },
    times: 'Párosítva: {{paired}} · utoljára: {{seen}}',
    deactivate: 'Kikapcsolás',
    deactivateQuestion: 'Kikapcsolja ezt: {{name}}?',
    deactivateText: 'Kijelentkezik, és nem kap több üzenetet. Az újraaktiváláshoz új kód kell.',
    reactivate: 'Újraaktiválás',
    newCode: 'Új kód',
    usesPush:
      'Ez a telefon csak kb. 15 percenként keres üzenetet. Az alkalmazásban a Notification channel értéke legyen SSE Only, majd indítsa újra.',
  },
  pairing: {
    title: 'Telefon párosítása',
    nameExample: 'Recepciós telefon',
    show: 'A kód megjelenítése',
    code: 'QR-kód a párosításhoz',
    scan: 'Olvassa be a telefon kamerájával, hogy ott kimásolhassa a két értéket. Egyszer használható, eddig: {{time}}.',
    install: 'Telepítse az SMS Gateway for Android alkalmazást az sms-gate.app oldalról.',
    enter:
      'A Settings, Cloud Server alatt adja meg az alábbi két értéket, a Notification channel pedig legyen SSE Only.',
    start:
      'A Home lapon kapcsolja be a Cloud servert, koppintson az Offline gombra, és válassza a Sign Up lehetőséget.',
    needsHttps:
      'Az alkalmazásnak https-cím kell, ennek a rendszernek pedig nincs. Szóljon az üzemeltetőnek.',
    done: 'A telefon párosítva.',
    copy: 'Másolás',
    copied: 'Kimásolva',
  },
  prepaid: {
    title: 'Egyenleg',
    buy: 'Feltöltés',
    buyHint: 'Kártyával tölthet fel, legalább 10 eurót. A sikertelen üzenet árát visszakapja.',
    topUp:
      'Feltöltésért forduljon az üzemeltetőhöz. A legkisebb összeg 10 euró. A sikertelen üzenet árát visszakapja.',
    prices: 'Árak',
    pricesHint: 'Egy szegmens ára, {{markup}}% felárral együtt.',
    ledger: 'Mozgások',
    kinds: {
      credit: 'Feltöltés',
      charge: 'SMS',
      refund: 'Visszatérítés',
    },
  },
};
