import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sisteme de plată',
  description: 'Încasați cu cardul avansuri, plăți anticipate și comenzile din magazin.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Neconectat',
      pending: 'Configurare neterminată',
      active: 'Activ',
    },
    texts: {
      none: 'Clienții plătesc pe pagina Stripe, iar banii ajung direct în contul dvs. Stripe. Numerele de card nu ajung niciodată la Daybook.',
      pending:
        'Stripe are nevoie de mai multe date sau încă le verifică. Până atunci nu se cere nicio plată online.',
      active: 'Plățile cu cardul ajung în contul {{accountId}}.',
    },
    fees: 'Stripe percepe circa 1,4% + 0,25 € pentru un card european; comisionul exact este în lista sa de prețuri. Daybook nu adaugă niciun comision.',
    connect: 'Conectează Stripe',
    resume: 'Continuă configurarea',
    check: 'Verifică starea',
    enterKey: 'Introdu cheia Stripe',
    changeKey: 'Schimbă cheia',
    disconnect: 'Deconectează',
    question: 'Deconectați Stripe?',
    consequences: {
      connect:
        'Programările și comenzile nu se vor mai plăti online. Plățile anterioare pot fi rambursate în continuare.',
      ownKey:
        'Cheia se șterge. Până o introduceți din nou, nu se poate plăti online și nu se poate rambursa de aici.',
    },
  },
  key: {
    secretKey: 'Cheie secretă',
    secretKeyHint:
      'Din Developers, API keys, în panoul Stripe. Se stochează criptat și nu mai este afișată niciodată.',
    webhookUrl: 'Adresa webhookului',
    webhookHint:
      'Adăugați în Stripe un endpoint cu această adresă, pentru evenimentele: {{events}}',
    webhookSecret: 'Secretul de semnare al endpointului',
    saved: 'Cheia Stripe a fost salvată',
  },
  deposits: {
    title: 'Avansuri',
    inactive: 'Acestea se aplică după ce Stripe devine activ.',
    asks: 'Cere avansuri și plăți anticipate la programările online',
    rule: 'La anularea înainte de termenul locației, avansul se rambursează. La anulare târzie sau neprezentare, se reține.',
    fallback:
      'Are prioritate avansul serviciului, apoi cel al locației. Dacă lipsesc amândouă, cereți o sumă sau, altfel, un procent:',
    percent: 'Procentul avansului',
    amount: 'Valoarea avansului',
    hold: 'Păstrează ora pe durata plății',
    minutes: 'min',
    saved: 'Setările de plată au fost salvate',
  },
  list: {
    title: 'Plăți online',
    empty: 'Aici vor apărea plățile și rambursările lor.',
    transaction: 'Deschide tranzacția',
    retry: 'Retrimite',
    close: 'Plătit altfel',
    unbooked:
      'Suma de {{amount}} a fost rambursată în Stripe și nu este înregistrată. Deschideți tranzacția și rambursați-o acolo: nu va fi trimisă de două ori.',
    closeQuestion: 'A primit clientul {{amount}}?',
    closeText: 'Rambursarea se închide și nu mai poate fi retrimisă de aici.',
  },
  kinds: {
    deposit: 'Avans',
    prepayment: 'Plată anticipată',
    order: 'Comandă',
  },
  statuses: {
    waiting: 'Așteptată',
    paid: 'Plătită',
    released: 'Neplătită',
    waived: 'Plătită la recepție',
    late: 'Sosită prea târziu',
  },
  refunds: {
    queued: 'Se rambursează {{amount}}',
    sent: 'Se rambursează {{amount}}',
    succeeded: 'Rambursat: {{amount}}',
    failed:
      'Rambursarea sumei de {{amount}} a eșuat. Este înregistrată, dar clientul nu a primit-o.',
    closed: 'O rambursare de {{amount}} nu a fost trimisă',
  },
  notPaid: 'Plata nu a fost făcută la timp',
  reasons: {
    late: 'Plata a sosit când nu mai era așteptată',
    inTime: 'Anulare la timp',
    dashboard: 'Rambursat în Stripe',
    restored: 'Vizita a fost restabilită',
  },
  refundTime:
    'Banii se întorc pe cardul cu care ați plătit și apar de obicei în 5–10 zile lucrătoare.',
  mail: {
    late: {
      subject: 'Plata dvs. de {{amount}} a fost rambursată',
      text: 'Ne pare rău: când a sosit plata dvs., nu vă mai puteam păstra următoarele: {{title}}. Am rambursat întreaga sumă. Vă rugăm să vă programați sau să comandați din nou.',
    },
    refunded: {
      subject: 'V-am rambursat {{amount}}',
      text: 'V-am rambursat {{amount}} din suma plătită online pentru „{{title}}”.',
    },
  },
  notices: {
    refundFailed: 'Stripe nu a putut rambursa {{amount}} către {{name}}.',
    refundBooked:
      'Suma de {{amount}} a fost rambursată în Stripe către {{name}} și a fost înregistrată.',
    refundUnbooked:
      'Suma de {{amount}} a fost rambursată în Stripe către {{name}}. Vă rugăm să o înregistrați.',
    kept: 'Avansul de {{amount}} plătit de {{name}} a fost reținut.',
    undecided:
      'Plata de {{amount}} făcută de {{name}} nu a putut fi nici rambursată, nici reținută. Vă rugăm să o verificați.',
    disputed: '{{name}} contestă o plată de {{amount}}. Răspundeți în Stripe.',
  },
  paidAhead: { deposit: 'Avans achitat: {{amount}}', prepayment: 'Achitat anticipat: {{amount}}' },
};
