import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'E-mailový systém',
  description: 'Schránky firmy a spôsob odosielania jej automatických e-mailov.',
  accounts: 'Účty',
  add: 'Pridať účet',
  emptyTitle: 'Zatiaľ žiadny e-mailový účet',
  emptyText:
    'Pripojte schránku, aby ste tu mohli čítať poštu, odpovedať na ňu a odosielať vo vlastnom mene.',
  saved: 'Účet bol uložený',
  deleted: 'Účet bol odobraný',
  deleteQuestion: 'Odobrať účet „{{name}}“?',
  deleteText:
    'Jeho pošta zmizne z Daybooku a zostane na poštovom serveri. Nesynchronizované zmeny sa stratia.',
  edit: 'Nastavenia',
  test: 'Otestovať pripojenie',
  testOne: 'Otestovať {{protocol}}',
  works: 'Server {{protocol}} prihlásenie prijal.',
  bothWork: 'IMAP aj SMTP fungujú',
  submit: 'Otestovať a uložiť',
  statuses: {
    connected: 'Pripojený',
    disconnected: 'Odpojený',
    syncing: 'Synchronizuje sa',
    error: 'Chyba',
    testing: 'Testuje sa',
  },
  syncedAt: 'Posledná synchronizácia: {{time}}',
  provider: 'Poskytovateľ',
  otherProvider: 'Iný poskytovateľ',
  signIn: {
    appPassword:
      '{{provider}} tu neprijíma vaše bežné heslo. Zapnite si v tamojšom účte dvojstupňové overenie, vytvorte heslo aplikácie a zadajte ho nižšie.',
    oauthOnly:
      'Službu {{provider}} nemožno pripojiť: prijíma len vlastnú prihlasovaciu stránku (OAuth), nie heslo. Poštu môžete preposielať do inej schránky a pripojiť tú.',
    password: 'Skontrolujte, či je v nastaveniach služby {{provider}} zapnutý prístup cez IMAP.',
  },
  sections: {
    imap: 'Prichádzajúca pošta (IMAP)',
    smtp: 'Odchádzajúca pošta (SMTP)',
    smtpSignIn: 'Samostatné prihlásenie pre SMTP',
    writing: 'Písanie a synchronizácia',
  },
  fields: {
    name: 'Názov účtu',
    email: 'E-mailová adresa',
    displayName: 'Meno odosielateľa',
    displayNameHint: 'Ak je prázdne, použije sa názov firmy.',
    signature: 'Podpis',
    host: 'Server {{protocol}}',
    port: 'Port {{protocol}}',
    security: 'Zabezpečenie {{protocol}}',
    username: 'Meno používateľa',
    password: 'Heslo',
    passwordKept: 'Ak chcete ponechať uložené, nechajte pole prázdne.',
    smtpUsername: 'Meno používateľa SMTP',
    smtpPassword: 'Heslo SMTP',
    syncIntervalMinutes: 'Minúty medzi kontrolami novej pošty',
    active: 'Pripojený',
    activeHint: 'Pošta odpojeného účtu tu zostane, ale účet sa nesynchronizuje ani neodosiela.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'Žiadne' },
  unencrypted: 'Bez šifrovania môže heslo aj poštu po ceste niekto prečítať.',
  sending: {
    title: 'Oznámenia, faktúry a kampane',
    label: 'Odosielať cez',
    managed: 'Vstavané odosielanie',
    managedHint:
      'Z adresy {{address}} pod názvom firmy. Odpovede chodia na e-mailovú adresu firmy.',
    managedOff:
      'Správca nenastavil poštový server, preto sa táto pošta len ukladá do priečinka „outbox“ inštalácie.',
    ownHint: 'Z adresy {{address}} v rámci limitov vášho poskytovateľa.',
    saved: 'Uložené',
  },
};
