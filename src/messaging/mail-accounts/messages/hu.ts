import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'E-mail-rendszer',
  description: 'A cég postafiókjai, és az automatikus levelek küldésének módja.',
  accounts: 'Fiókok',
  add: 'Új fiók',
  emptyTitle: 'Még nincs e-mail-fiók',
  emptyText:
    'Csatlakoztasson egy postafiókot, hogy itt levelezhessen, és a saját nevében küldhessen.',
  saved: 'Fiók mentve',
  deleted: 'Fiók eltávolítva',
  deleteQuestion: 'Eltávolítja ezt: {{name}}?',
  deleteText:
    'A levelei eltűnnek a Daybookból, de a levelezőkiszolgálón megmaradnak. A még nem szinkronizált változások elvesznek.',
  edit: 'Beállítások',
  test: 'Kapcsolat tesztelése',
  testOne: '{{protocol}} tesztelése',
  works: 'Az {{protocol}}-kiszolgáló elfogadta a bejelentkezést.',
  bothWork: 'Az IMAP és az SMTP is működik',
  submit: 'Tesztelés és mentés',
  statuses: {
    connected: 'Csatlakoztatva',
    disconnected: 'Leválasztva',
    syncing: 'Szinkronizálás',
    error: 'Hiba',
    testing: 'Tesztelés',
  },
  syncedAt: 'Utolsó szinkronizálás: {{time}}',
  provider: 'Szolgáltató',
  otherProvider: 'Más szolgáltató',
  signIn: {
    appPassword:
      'A(z) {{provider}} itt nem fogadja el a szokásos jelszavát. Kapcsolja be ott a kétlépcsős azonosítást, hozzon létre alkalmazásjelszót, és azt írja be alább.',
    oauthOnly:
      'A(z) {{provider}} nem csatlakoztatható: csak a saját bejelentkezési oldalát (OAuth) fogadja el, jelszót nem. A leveleit átirányíthatja egy másik postafiókba, és azt csatlakoztathatja.',
    password:
      'Ellenőrizze a(z) {{provider}} beállításaiban, hogy be van-e kapcsolva az IMAP-hozzáférés.',
  },
  sections: {
    imap: 'Bejövő levelek (IMAP)',
    smtp: 'Kimenő levelek (SMTP)',
    smtpSignIn: 'Külön bejelentkezés az SMTP-hez',
    writing: 'Levélírás és szinkronizálás',
  },
  fields: {
    name: 'A fiók neve',
    email: 'E-mail-cím',
    displayName: 'A feladó neve',
    displayNameHint: 'Ha üres, a cég neve.',
    signature: 'Aláírás',
    host: '{{protocol}}-kiszolgáló',
    port: '{{protocol}}-port',
    security: '{{protocol}}-titkosítás',
    username: 'Felhasználónév',
    password: 'Jelszó',
    passwordKept: 'Ha üresen hagyja, a mentett marad érvényben.',
    smtpUsername: 'SMTP-felhasználónév',
    smtpPassword: 'SMTP-jelszó',
    syncIntervalMinutes: 'Új levelek keresése ennyi percenként',
    active: 'Csatlakoztatva',
    activeHint: 'A leválasztott fiók levelei megmaradnak, de a fiók nem szinkronizál és nem küld.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'Nincs' },
  unencrypted: 'Titkosítás nélkül a jelszó és a levelek útközben elolvashatók.',
  sending: {
    title: 'Értesítések, számlák és kampányok',
    label: 'Küldés módja',
    managed: 'Központi szolgáltatás',
    managedHint: 'Feladó: {{address}}, a cég nevével. A válaszok a cég e-mail-címére érkeznek.',
    managedOff:
      'Az üzemeltető nem állított be levelezőkiszolgálót, ezért ezek a levelek csak a telepítés outbox mappájába kerülnek.',
    ownHint: 'Feladó: {{address}}, a szolgáltatója korlátain belül.',
    saved: 'Mentve',
  },
};
