import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Setări notificări',
  description: 'Cele ale personalului se aleg în altă parte: într-un rol sau în fișa angajatului.',
  saved: 'Setările notificărilor au fost salvate',
  customers: 'Mesaje către clienți',
  smsOff: 'SMS-urile nu sunt active, deci se trimit doar e-mailuri.',
  noTemplates: 'Nu există niciun șablon activ, deci clienților nu li se trimite nimic.',
  toTemplates: 'Deschide șabloanele',
  toSms: 'Configurează SMS',
  template: 'Șablon',
  none: 'Niciun șablon',
  noTemplate: 'Fără un șablon activ pentru un canal, nu se trimite nimic pe el.',
  reminders: {
    title: 'Mementouri',
    before: 'Cu cât timp înainte',
    none: 'Fără memento',
    hint: 'Pentru evenimente și pentru serviciile fără mementouri proprii.',
  },
  quiet: {
    title: 'Ore de liniște',
    hint: 'Un memento așteaptă sfârșitul lor. Dacă ar fi prea târziu, pleacă înainte să înceapă.',
    from: 'Liniște de la',
    until: 'Liniște până la',
  },
  service: {
    title: 'Notificări',
    company: 'Ca la firmă',
    own: 'Proprii',
    ownSchedule: 'Mementouri proprii',
    template: 'Șablon implicit',
    templateHint: 'Se folosește în locul șablonului firmei de același tip.',
  },
  actions: {
    manageLink: 'Vedeți sau anulați programarea',
    review: 'Spuneți-ne cum a fost',
    offerLink: 'Vedeți oferta',
    orderLink: 'Vedeți comanda',
    open: 'Deschide în Daybook',
  },
  free: 'Gratuit',
  manyDates_one: '{{count}} ședință, de la {{first}} până la {{last}}',
  manyDates_few: '{{count}} ședințe, de la {{first}} până la {{last}}',
  manyDates_other: '{{count}} de ședințe, de la {{first}} până la {{last}}',
  testSubject: 'Test: {{subject}}',
  notices: {
    noEmailsMail:
      'Mesajul „{{subject}}” nu a fost trimis la {{to}}: e-mailurile gestionate s-au epuizat',
    rejectedMail:
      'Mesajul „{{subject}}” nu a fost trimis la {{to}}: serverul de e-mail l-a refuzat',
    unreachableMail:
      'Mesajul „{{subject}}” nu a fost trimis la {{to}}: serverul de e-mail nu a putut fi accesat',
    unknownMail:
      'Este posibil ca mesajul „{{subject}}” să nu fi ajuns la {{to}}: serverul de e-mail nu a răspuns',
    created: 'Programare nouă: {{what}}, {{when}}',
    updating: 'Programare modificată: {{what}}, {{when}}',
    cancelled: 'Programare anulată: {{what}}, {{when}}',
    completed: 'Vizită finalizată: {{what}}, {{when}}',
    deleted: 'Programare ștearsă: {{what}}, {{when}}',
    failed: 'Un mesaj către {{name}} a eșuat',
  },
};
