import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'SMS systém',
  description: 'Ako sa SMS dostávajú k vašim zákazníkom.',
  saved: 'Nastavenia SMS boli uložené',
  sending: 'Odosielanie',
  method: 'Spôsob',
  methods: {
    none: 'Bez SMS',
    device: 'Váš telefón s Androidom',
    twilio: 'Váš účet Twilio',
    prepaid: 'Predplatené SMS',
  },
  methodHints: {
    none: 'Zákazníci dostávajú len e-maily.',
    device: 'Bezplatná aplikácia odosiela z vášho čísla v rámci vášho paušálu.',
    twilio: 'Twilio odosiela správy a účtuje ich priamo vám.',
    prepaid: 'Netreba nič nastavovať. Každá správa sa odpočíta z vášho kreditu.',
  },
  noPrepaid: 'Správca tejto inštalácie to nenastavil.',
  accountSid: 'SID účtu',
  authToken: 'Overovací token',
  authTokenKept: 'Ak chcete ponechať uložený, nechajte pole prázdne.',
  senderPhone: 'Telefónne číslo Twilio',
  senderName: 'Meno odosielateľa',
  showsSenderName: 'Odosielať pod menom',
  showsSenderNameHint: 'Zákazníci nemôžu odpovedať a niektoré krajiny to nepovoľujú.',
  status: 'Stav',
  statuses: {
    active: 'Aktívne',
    testing: 'Testovanie: odosielajú sa len testovacie správy',
    inactive: 'Neaktívne: nič sa neodosiela',
  },
  statistics: {
    title: 'Štatistika',
    totalSent: 'Všetky správy',
    successful: 'Úspešné',
    failed: 'Neúspešné',
    pending: 'Čakajúce',
    totalDevices: 'Všetky telefóny',
    registeredDevices: 'Registrované',
    activeDevices: 'Aktívne',
    onlineDevices: 'Online',
  },
  devices: {
    title: 'Telefóny',
    none: 'Nie je spárovaný žiadny telefón',
    noneHint: 'Správy čakajú na telefón, kým sú aktuálne.',
    inactiveName: 'Neaktívne zariadenie',
    states: {
      online: 'Online',
      offline: 'Offline',
      pairing: 'Čaká na spárovanie',
      inactive: 'Neaktívny',
    },
    times: 'Spárovaný {{paired}} · naposledy online {{seen}}',
    deactivate: 'Deaktivovať',
    deactivateQuestion: 'Deaktivovať telefón „{{name}}“?',
    deactivateText:
      'Odhlási sa a nebude dostávať ďalšie správy. Na opätovnú aktiváciu treba nový kód.',
    reactivate: 'Znova aktivovať',
    newCode: 'Nový kód',
    usesPush:
      'Tento telefón kontroluje správy len približne každých 15 minút. V aplikácii nastavte „Notification channel“ na „SSE Only“ a reštartujte ju.',
  },
  pairing: {
    title: 'Spárovať telefón',
    nameExample: 'Telefón na recepcii',
    show: 'Zobraziť kód',
    code: 'QR kód na spárovanie',
    scan: 'Naskenujte kód fotoaparátom telefónu a obe hodnoty si tam skopírujte. Platí raz, do {{time}}.',
    install: 'Nainštalujte si SMS Gateway for Android zo stránky sms-gate.app.',
    enter:
      'V časti „Settings“, „Cloud Server“ zadajte obe hodnoty uvedené nižšie a „Notification channel“ nastavte na „SSE Only“.',
    start: 'Na obrazovke „Home“ zapnite „Cloud server“, ťuknite na „Offline“ a vyberte „Sign Up“.',
    needsHttps:
      'Aplikácia potrebuje adresu https a táto inštalácia ju nemá. Obráťte sa na jej správcu.',
    done: 'Telefón je spárovaný.',
    copy: 'Kopírovať',
    copied: 'Skopírované',
  },
  prepaid: {
    title: 'Kredit',
    buy: 'Dobiť',
    buyHint: 'Dobiť môžete kartou, od 10 €. Za neúspešnú správu sa kredit vráti.',
    topUp:
      'Ak chcete dobiť kredit, obráťte sa na správcu tejto inštalácie. Minimum je 10 €. Za neúspešnú správu sa kredit vráti.',
    prices: 'Ceny',
    pricesHint: 'Za jeden segment vrátane prirážky {{markup}} %.',
    ledger: 'Pohyby',
    kinds: {
      credit: 'Dobitie',
      charge: 'SMS',
      refund: 'Vrátenie',
    },
  },
};
