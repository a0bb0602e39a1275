import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Vitajte v Daybooku',
  tabs: {
    login: 'Prihlásenie',
    register: 'Registrácia',
    forgot: 'Zabudnuté heslo',
  },
  fields: {
    companyName: 'Názov firmy',
    name: 'Vaše meno',
    password: 'Heslo',
    newPassword: 'Nové heslo',
    confirmation: 'Potvrdenie hesla',
    currentPassword: 'Aktuálne heslo',
    company: 'Firma',
  },
  busy: {
    signingIn: 'Prihlasuje sa…',
    loadingData: 'Načítavajú sa údaje…',
    registering: 'Prebieha registrácia…',
    sendingCode: 'Odosiela sa kód…',
    checkingCompany: 'Overuje sa firma…',
    checkingEmail: 'Overuje sa e-mail…',
    verifyingCode: 'Overuje sa kód…',
    resetting: 'Obnovuje sa heslo…',
  },
  login: {
    submit: 'Prihlásiť sa',
    done: 'Ste prihlásení',
    failed: 'Prihlásenie sa nepodarilo',
  },
  register: {
    sendCode: 'Poslať overovací kód',
    submit: 'Vytvoriť účet',
    loginFailed: 'Vaša firma je zaregistrovaná, ale prihlásenie zlyhalo. Prihláste sa, prosím.',
  },
  code: {
    label: 'Overovací kód',
    digit: '{{position}}. číslica',
    sent: 'Kód bol odoslaný',
    verified: 'Kód bol overený',
    email: 'Na adresu {{email}} sme poslali 5-miestny kód.',
    outbox:
      'Táto inštalácia ešte nemá poštový server. Kód pre {{email}} je vypísaný v termináli, v ktorom Daybook beží, a uložený v priečinku „outbox“ v jeho dátovom priečinku.',
    expires: 'Platí do {{time}}',
    attemptsLeft: 'Zostávajúce pokusy: {{attempts}}',
    resend: 'Poslať znova',
  },
  forgot: {
    next: 'Ďalej',
    sendCode: 'Poslať kód',
    verify: 'Overiť kód',
    submit: 'Obnoviť heslo',
    done: 'Heslo bolo obnovené. Môžete sa prihlásiť.',
    step: 'Krok {{step}} zo 4',
  },
  profile: {
    title: 'Profil',
    details: 'Osobné údaje',
    photo: 'Fotka',
    emailNeedsPassword: 'Budete sa prihlasovať novou adresou. Potvrďte ju svojím heslom.',
    saved: 'Profil bol uložený',
    changePassword: 'Zmeniť heslo',
    passwordChanged: 'Heslo bolo zmenené. Vaše ostatné zariadenia sú odhlásené.',
  },
  invitation: {
    title: 'Pridajte sa k firme {{company}} v Daybooku',
    text: 'Dobrý deň, {{name}}. Zvoľte si heslo a odteraz sa prihlasujte ako {{email}}.',
    validity_one: 'Odkaz možno použiť raz, do {{count}} dňa.',
    validity_few: 'Odkaz možno použiť raz, do {{count}} dní.',
    validity_many: 'Odkaz možno použiť raz, do {{count}} dňa.',
    validity_other: 'Odkaz možno použiť raz, do {{count}} dní.',
    choose: 'Zvoľte si heslo',
    submit: 'Uložiť a prihlásiť sa',
    toLogin: 'Prejsť na prihlásenie',
  },
  mail: {
    subject: '{{code}} je váš kód pre Daybook',
    registration_one: 'Zadaním tohto kódu dokončíte registráciu. Platí {{count}} minútu.',
    registration_few: 'Zadaním tohto kódu dokončíte registráciu. Platí {{count}} minúty.',
    registration_many: 'Zadaním tohto kódu dokončíte registráciu. Platí {{count}} minúty.',
    registration_other: 'Zadaním tohto kódu dokončíte registráciu. Platí {{count}} minút.',
    'customer-sign-in_one':
      'Zadaním tohto kódu na rezervačnej stránke sa prihlásite. Platí {{count}} minútu.',
    'customer-sign-in_few':
      'Zadaním tohto kódu na rezervačnej stránke sa prihlásite. Platí {{count}} minúty.',
    'customer-sign-in_many':
      'Zadaním tohto kódu na rezervačnej stránke sa prihlásite. Platí {{count}} minúty.',
    'customer-sign-in_other':
      'Zadaním tohto kódu na rezervačnej stránke sa prihlásite. Platí {{count}} minút.',
    'password-reset_one': 'Po zadaní tohto kódu si zvolíte nové heslo. Platí {{count}} minútu.',
    'password-reset_few': 'Po zadaní tohto kódu si zvolíte nové heslo. Platí {{count}} minúty.',
    'password-reset_many': 'Po zadaní tohto kódu si zvolíte nové heslo. Platí {{count}} minúty.',
    'password-reset_other': 'Po zadaní tohto kódu si zvolíte nové heslo. Platí {{count}} minút.',
    ignore: 'Ak ste oň nežiadali, môžete túto správu ignorovať.',
  },
};
