import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistem de e-mail',
  description: 'Căsuțele de e-mail ale firmei și modul în care se trimit mesajele ei automate.',
  accounts: 'Conturi',
  add: 'Adaugă cont',
  emptyTitle: 'Încă nu există un cont de e-mail',
  emptyText:
    'Conectați o căsuță pentru a citi mesajele și a răspunde de aici și pentru a trimite în nume propriu.',
  saved: 'Cont salvat',
  deleted: 'Cont eliminat',
  deleteQuestion: 'Eliminați „{{name}}”?',
  deleteText:
    'Mesajele lui dispar din Daybook și rămân pe serverul de e-mail. Modificările nesincronizate se pierd.',
  edit: 'Setări',
  test: 'Testează conexiunea',
  testOne: 'Testează {{protocol}}',
  works: 'Serverul {{protocol}} a acceptat autentificarea.',
  bothWork: 'IMAP și SMTP funcționează',
  submit: 'Testează și salvează',
  statuses: {
    connected: 'Conectat',
    disconnected: 'Deconectat',
    syncing: 'Se sincronizează',
    error: 'Eroare',
    testing: 'Se testează',
  },
  syncedAt: 'Ultima sincronizare: {{time}}',
  provider: 'Furnizor',
  otherProvider: 'Alt furnizor',
  signIn: {
    appPassword:
      '{{provider}} nu acceptă aici parola dvs. obișnuită. Activați verificarea în doi pași în acel cont, creați o parolă de aplicație și introduceți-o mai jos.',
    oauthOnly:
      '{{provider}} nu se poate conecta: acceptă doar propria pagină de autentificare (OAuth), nu o parolă. Puteți să redirecționați mesajele către altă căsuță și să o conectați pe aceea.',
    password: 'Verificați dacă accesul prin IMAP este activat în setările {{provider}}.',
  },
  sections: {
    imap: 'Mesaje primite (IMAP)',
    smtp: 'Mesaje trimise (SMTP)',
    smtpSignIn: 'Autentificare separată pentru SMTP',
    writing: 'Scriere și sincronizare',
  },
  fields: {
    name: 'Numele contului',
    email: 'Adresă de e-mail',
    displayName: 'Numele expeditorului',
    displayNameHint: 'Dacă lipsește, numele firmei.',
    signature: 'Semnătură',
    host: 'Server {{protocol}}',
    port: 'Port {{protocol}}',
    security: 'Securitate {{protocol}}',
    username: 'Nume de utilizator',
    password: 'Parolă',
    passwordKept: 'Lăsați gol pentru a o păstra pe cea salvată.',
    smtpUsername: 'Nume de utilizator SMTP',
    smtpPassword: 'Parolă SMTP',
    syncIntervalMinutes: 'Minute între verificările mesajelor noi',
    active: 'Conectat',
    activeHint:
      'Un cont deconectat își păstrează mesajele aici, dar nu sincronizează și nu trimite.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'Fără' },
  unencrypted: 'Fără criptare, parola și mesajele pot fi citite pe drum.',
  sending: {
    title: 'Notificări, facturi și campanii',
    label: 'Se trimit prin',
    managed: 'Serviciul gestionat',
    managedHint:
      'De la {{address}}, sub numele firmei. Răspunsurile ajung la adresa de e-mail a firmei.',
    managedOff:
      'Nu este configurat niciun server de e-mail, deci aceste mesaje se scriu doar în dosarul outbox al instalării.',
    ownHint: 'De la {{address}}, în limitele furnizorului dvs.',
    saved: 'Salvat',
  },
};
