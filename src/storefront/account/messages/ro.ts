import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  signIn: {
    title: 'Conectare',
    hint: 'Vedeți-vă vizitele, facturile și cardurile cadou. Vă trimitem un cod pe e-mail, deci nu aveți nevoie de parolă.',
    send: 'Trimite-mi un cod',
    codeTitle: 'Verificați-vă e-mailul',
    sent: 'Am trimis un cod la {{email}}. Este valabil 10 minute.',
    outbox:
      'Aici nu este configurat un server de e-mail, deci mesajul se află în dosarul outbox al instalării.',
    code: 'Cod',
    again: 'Trimite un cod nou',
    choose: 'Cine sunteți?',
    chooseHint: 'Mai multe persoane folosesc această adresă.',
    introduce: 'Bun venit! Cum vă numiți?',
    register: 'Creează-mi contul',
  },
  signOut: 'Deconectare',
  book: 'Fă o programare',
  again: 'Programează din nou: {{name}}',
  upcoming: 'Urmează',
  past: 'Trecute și anulate',
  classes: 'Clase și cursuri',
  waiting: 'Listă de așteptare',
  offered: 'Vă păstrăm o oră',
  seatStatuses: {
    registered: 'Rezervat',
    confirmed: 'Confirmat',
    waitingList: 'Pe lista de așteptare',
    cancelled: 'Anulat',
    'no-show': 'Neprezentare',
  },
  showAll: 'Afișează tot ({{number}})',
  giftCards: 'Carduri cadou',
  validUntil: 'Valabil până la {{date}}',
  unusable: 'Nu poate fi folosit acum',
  invoices: 'Facturi',
  download: 'Descarcă {{number}} ca PDF',
  consent: {
    title: 'Noutăți și oferte',
    emailConsent: 'Doresc noutăți și oferte prin e-mail',
    smsConsent: 'Doresc noutăți și oferte prin SMS',
    hint: 'Mesajele despre programările dvs. sosesc oricum.',
    saved: 'Salvat.',
  },
};
