import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Bun venit în Daybook',
  tabs: {
    login: 'Conectare',
    register: 'Înregistrare',
    forgot: 'Parolă uitată',
  },
  fields: {
    companyName: 'Numele firmei',
    name: 'Numele dvs.',
    password: 'Parolă',
    newPassword: 'Parolă nouă',
    confirmation: 'Confirmați parola',
    currentPassword: 'Parola actuală',
    company: 'Firmă',
  },
  busy: {
    signingIn: 'Se conectează…',
    loadingData: 'Se încarcă datele…',
    registering: 'Se înregistrează…',
    sendingCode: 'Se trimite codul…',
    checkingCompany: 'Se verifică firma…',
    checkingEmail: 'Se verifică e-mailul…',
    verifyingCode: 'Se verifică codul…',
    resetting: 'Se resetează parola…',
  },
  login: {
    submit: 'Conectare',
    done: 'V-ați conectat',
    failed: 'Autentificarea nu a reușit',
  },
  register: {
    sendCode: 'Trimite codul de verificare',
    submit: 'Creează contul',
    loginFailed: 'Firma dvs. este înregistrată, dar conectarea a eșuat. Vă rugăm să vă conectați.',
  },
  code: {
    label: 'Cod de verificare',
    digit: 'Cifra {{position}}',
    sent: 'Cod trimis',
    verified: 'Cod verificat',
    email: 'Am trimis un cod de 5 cifre la {{email}}.',
    outbox:
      'Această instalare nu are încă un server de e-mail. Codul pentru {{email}} este afișat în terminalul în care rulează Daybook și salvat în dosarul outbox din dosarul său de date.',
    expires: 'Expiră la {{time}}',
    attemptsLeft: 'Încercări rămase: {{attempts}}',
    resend: 'Retrimite',
  },
  forgot: {
    next: 'Înainte',
    sendCode: 'Trimite codul',
    verify: 'Verifică codul',
    submit: 'Resetează parola',
    done: 'Parola a fost resetată. Acum vă puteți conecta.',
    step: 'Pasul {{step}} din 4',
  },
  profile: {
    title: 'Profil',
    details: 'Date personale',
    photo: 'Fotografie',
    emailNeedsPassword: 'Vă veți conecta cu noua adresă. Confirmați cu parola dvs.',
    saved: 'Profil salvat',
    changePassword: 'Schimbă parola',
    passwordChanged: 'Parola a fost schimbată. Celelalte dispozitive ale dvs. au fost deconectate.',
  },
  invitation: {
    title: 'Alăturați-vă echipei {{company}} în Daybook',
    text: 'Bună ziua, {{name}}. Alegeți o parolă, apoi conectați-vă cu {{email}}.',
    validity_one: 'Linkul funcționează o singură dată, în termen de {{count}} zi.',
    validity_few: 'Linkul funcționează o singură dată, în termen de {{count}} zile.',
    validity_other: 'Linkul funcționează o singură dată, în termen de {{count}} de zile.',
    choose: 'Alegeți o parolă',
    submit: 'Salvează și conectează-te',
    toLogin: 'Mergi la conectare',
  },
  mail: {
    subject: '{{code}} este codul dvs. Daybook',
    registration_one:
      'Introduceți acest cod pentru a finaliza înregistrarea. Este valabil {{count}} minut.',
    registration_few:
      'Introduceți acest cod pentru a finaliza înregistrarea. Este valabil {{count}} minute.',
    registration_other:
      'Introduceți acest cod pentru a finaliza înregistrarea. Este valabil {{count}} de minute.',
    'customer-sign-in_one':
      'Introduceți acest cod pe pagina de programări pentru a vă conecta. Este valabil {{count}} minut.',
    'customer-sign-in_few':
      'Introduceți acest cod pe pagina de programări pentru a vă conecta. Este valabil {{count}} minute.',
    'customer-sign-in_other':
      'Introduceți acest cod pe pagina de programări pentru a vă conecta. Este valabil {{count}} de minute.',
    'password-reset_one':
      'Introduceți acest cod pentru a alege o parolă nouă. Este valabil {{count}} minut.',
    'password-reset_few':
      'Introduceți acest cod pentru a alege o parolă nouă. Este valabil {{count}} minute.',
    'password-reset_other':
      'Introduceți acest cod pentru a alege o parolă nouă. Este valabil {{count}} de minute.',
    ignore: 'Dacă nu l-ați cerut dvs., puteți ignora acest mesaj.',
  },
};
