import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Le diamo il benvenuto in Daybook',
  tabs: {
    login: 'Accedi',
    register: 'Registrati',
    forgot: 'Password dimenticata',
  },
  fields: {
    companyName: 'Nome dell’azienda',
    name: 'Il suo nome',
    password: 'Password',
    newPassword: 'Nuova password',
    confirmation: 'Conferma password',
    currentPassword: 'Password attuale',
    company: 'Azienda',
  },
  busy: {
    signingIn: 'Accesso in corso…',
    loadingData: 'Caricamento dei dati…',
    registering: 'Registrazione…',
    sendingCode: 'Invio del codice…',
    checkingCompany: 'Verifica dell’azienda…',
    checkingEmail: 'Verifica dell’e-mail…',
    verifyingCode: 'Verifica del codice…',
    resetting: 'Reimpostazione della password…',
  },
  login: {
    submit: 'Accedi',
    done: 'Accesso effettuato',
    failed: 'Accesso non riuscito',
  },
  register: {
    sendCode: 'Invia codice di verifica',
    submit: 'Crea account',
    loginFailed: 'La sua azienda è registrata, ma l’accesso non è riuscito. Effettui l’accesso.',
  },
  code: {
    label: 'Codice di verifica',
    digit: 'Cifra {{position}}',
    sent: 'Codice inviato',
    verified: 'Codice verificato',
    email: 'Abbiamo inviato un codice di 5 cifre a {{email}}.',
    outbox:
      'Questa installazione non ha ancora un server di posta. Il codice per {{email}} compare nel terminale in cui è in esecuzione Daybook ed è salvato nella cartella outbox, dentro la cartella dei dati.',
    expires: 'Scade alle {{time}}',
    attemptsLeft: 'Tentativi rimasti: {{attempts}}',
    resend: 'Invia di nuovo',
  },
  forgot: {
    next: 'Avanti',
    sendCode: 'Invia codice',
    verify: 'Verifica codice',
    submit: 'Reimposta password',
    done: 'Password reimpostata. Ora può accedere.',
    step: 'Passaggio {{step}} di 4',
  },
  profile: {
    title: 'Profilo',
    details: 'Dati personali',
    photo: 'Foto',
    emailNeedsPassword: 'Accederà con il nuovo indirizzo. Lo confermi con la sua password.',
    saved: 'Profilo salvato',
    changePassword: 'Cambia password',
    passwordChanged: 'Password cambiata. Gli altri suoi dispositivi sono stati disconnessi.',
  },
  invitation: {
    title: 'Si unisca a {{company}} su Daybook',
    text: 'Salve {{name}}. Scelga una password e d’ora in poi acceda come {{email}}.',
    validity_one: 'Il link funziona una sola volta, entro {{count}} giorno.',
    validity_many: 'Il link funziona una sola volta, entro {{count}} giorni.',
    validity_other: 'Il link funziona una sola volta, entro {{count}} giorni.',
    choose: 'Scelga una password',
    submit: 'Salva e accedi',
    toLogin: 'Vai all’accesso',
  },
  mail: {
    subject: '{{code}} è il suo codice Daybook',
    registration_one:
      'Inserisca questo codice per completare la registrazione. È valido per {{count}} minuto.',
    registration_many:
      'Inserisca questo codice per completare la registrazione. È valido per {{count}} minuti.',
    registration_other:
      'Inserisca questo codice per completare la registrazione. È valido per {{count}} minuti.',
    'customer-sign-in_one':
      'Inserisca questo codice nella pagina di prenotazione per accedere. È valido per {{count}} minuto.',
    'customer-sign-in_many':
      'Inserisca questo codice nella pagina di prenotazione per accedere. È valido per {{count}} minuti.',
    'customer-sign-in_other':
      'Inserisca questo codice nella pagina di prenotazione per accedere. È valido per {{count}} minuti.',
    'password-reset_one':
      'Inserisca questo codice per scegliere una nuova password. È valido per {{count}} minuto.',
    'password-reset_many':
      'Inserisca questo codice per scegliere una nuova password. È valido per {{count}} minuti.',
    'password-reset_other':
      'Inserisca questo codice per scegliere una nuova password. È valido per {{count}} minuti.',
    ignore: 'Se non lo ha richiesto, può ignorare questo messaggio.',
  },
};
