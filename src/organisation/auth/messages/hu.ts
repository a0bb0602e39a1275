import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Üdvözli a Daybook',
  tabs: {
    login: 'Belépés',
    register: 'Regisztráció',
    forgot: 'Elfelejtett jelszó',
  },
  fields: {
    companyName: 'Cégnév',
    name: 'Az Ön neve',
    password: 'Jelszó',
    newPassword: 'Új jelszó',
    confirmation: 'A jelszó megerősítése',
    currentPassword: 'Jelenlegi jelszó',
    company: 'Cég',
  },
  busy: {
    signingIn: 'Belépés…',
    loadingData: 'Adatok betöltése…',
    registering: 'Regisztráció…',
    sendingCode: 'Kód küldése…',
    checkingCompany: 'Cég ellenőrzése…',
    checkingEmail: 'E-mail-cím ellenőrzése…',
    verifyingCode: 'Kód ellenőrzése…',
    resetting: 'Jelszó beállítása…',
  },
  login: {
    submit: 'Belépés',
    done: 'Sikeres belépés',
    failed: 'Sikertelen bejelentkezés',
  },
  register: {
    sendCode: 'Ellenőrző kód küldése',
    submit: 'Fiók létrehozása',
    loginFailed: 'A cég regisztrációja sikerült, de a belépés nem. Kérjük, lépjen be.',
  },
  code: {
    label: 'Ellenőrző kód',
    digit: '{{position}}. számjegy',
    sent: 'A kódot elküldtük',
    verified: 'A kód helyes',
    email: 'Ötjegyű kódot küldtünk ide: {{email}}.',
    outbox:
      'Ehhez a telepítéshez még nincs levelezőszerver beállítva. A kód ({{email}}) a Daybookot futtató terminálban és az adatmappa outbox mappájában található.',
    expires: 'Lejár: {{time}}',
    attemptsLeft: 'Hátralévő próbálkozások: {{attempts}}',
    resend: 'Újraküldés',
  },
  forgot: {
    next: 'Tovább',
    sendCode: 'Kód küldése',
    verify: 'Kód ellenőrzése',
    submit: 'Jelszó beállítása',
    done: 'Az új jelszó beállítva. Most már beléphet.',
    step: '{{step}}. lépés a 4-ből',
  },
  profile: {
    title: 'Profil',
    details: 'Személyes adatok',
    photo: 'Fénykép',
    emailNeedsPassword: 'Ezentúl az új címmel lép be. Erősítse meg a jelszavával.',
    saved: 'Profil mentve',
    changePassword: 'Jelszó módosítása',
    passwordChanged: 'A jelszó módosult. A többi eszközén kiléptettük.',
  },
  invitation: {
    title: '{{company}}: meghívó a Daybookba',
    text: 'Kedves {{name}}! Válasszon jelszót, és ezentúl ezzel a címmel léphet be: {{email}}.',
    validity_one: 'A hivatkozás egyszer használható, {{count}} napon belül.',
    validity_other: 'A hivatkozás egyszer használható, {{count}} napon belül.',
    choose: 'Jelszó választása',
    submit: 'Mentés és belépés',
    toLogin: 'Tovább a belépéshez',
  },
  mail: {
    subject: '{{code}} az Ön Daybook-kódja',
    registration_one:
      'A regisztráció befejezéséhez írja be ezt a kódot. {{count}} percig érvényes.',
    registration_other:
      'A regisztráció befejezéséhez írja be ezt a kódot. {{count}} percig érvényes.',
    'customer-sign-in_one':
      'A belépéshez írja be ezt a kódot a foglalási oldalon. A kód {{count}} percig érvényes.',
    'customer-sign-in_other':
      'A belépéshez írja be ezt a kódot a foglalási oldalon. A kód {{count}} percig érvényes.',
    'password-reset_one': 'Új jelszó beállításához írja be ezt a kódot. {{count}} percig érvényes.',
    'password-reset_other':
      'Új jelszó beállításához írja be ezt a kódot. {{count}} percig érvényes.',
    ignore: 'Ha nem Ön kérte, hagyja figyelmen kívül ezt a levelet.',
  },
};
