import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistemi di pagamento',
  description: 'Incassi con carta acconti, pagamenti anticipati e ordini del negozio.',
  account: {
    title: 'Stripe',
    statuses: {
      none: 'Non collegato',
      pending: 'Da configurare',
      active: 'Attivo',
    },
    texts: {
      none: 'I clienti pagano sulla pagina di Stripe e il denaro va direttamente sul suo account Stripe. I numeri di carta non arrivano mai a Daybook.',
      pending:
        'Stripe richiede altri dati o li sta ancora verificando. Finché non ha finito, non viene chiesto alcun pagamento online.',
      active: 'I pagamenti con carta vanno sull’account {{accountId}}.',
    },
    fees: 'Stripe applica circa l’1,4% + 0,25 € per una carta europea; la commissione esatta è nel suo listino. Daybook non aggiunge commissioni.',
    connect: 'Collega Stripe',
    resume: 'Continua a configurare',
    check: 'Verifica stato',
    enterKey: 'Inserisci la chiave Stripe',
    changeKey: 'Cambia la chiave',
    disconnect: 'Scollega',
    question: 'Scollegare Stripe?',
    consequences: {
      connect:
        'Prenotazioni e ordini non verranno più pagati online. I pagamenti precedenti si potranno ancora rimborsare.',
      ownKey:
        'La chiave viene cancellata. Finché non la reinserisce, non si potrà pagare online né rimborsare da qui.',
    },
  },
  key: {
    secretKey: 'Chiave segreta',
    secretKeyHint:
      'Si trova in Sviluppatori, Chiavi API, nella dashboard di Stripe. Viene salvata cifrata e non sarà più mostrata.',
    webhookUrl: 'Indirizzo del webhook',
    webhookHint:
      'Aggiunga in Stripe un endpoint con questo indirizzo, per questi eventi: {{events}}',
    webhookSecret: 'Segreto di firma dell’endpoint',
    saved: 'Chiave Stripe salvata',
  },
  deposits: {
    title: 'Acconti',
    inactive: 'Avranno effetto quando Stripe sarà attivo.',
    asks: 'Incassa acconti e pagamenti anticipati con le prenotazioni online',
    rule: 'Annullando entro il termine della sede, l’acconto viene rimborsato. In caso di annullamento tardivo o assenza viene trattenuto.',
    fallback:
      'Vale prima l’acconto del servizio, poi quello della sede. Se la visita non ha nessuno dei due, chieda un importo oppure una percentuale:',
    percent: 'Percentuale di acconto',
    amount: 'Importo dell’acconto',
    hold: 'Riserva l’orario durante il pagamento',
    minutes: 'min',
    saved: 'Impostazioni di pagamento salvate',
  },
  list: {
    title: 'Pagamenti online',
    empty: 'Qui compariranno i pagamenti e i relativi rimborsi.',
    transaction: 'Apri la transazione',
    retry: 'Invia di nuovo',
    close: 'Pagato in altro modo',
    unbooked:
      'Un rimborso di {{amount}} fatto in Stripe non è contabilizzato. Apra la transazione e lo registri lì: non verrà inviato due volte.',
    closeQuestion: 'Il cliente ha ricevuto {{amount}}?',
    closeText: 'Il rimborso viene chiuso e non potrà essere reinviato da qui.',
  },
  kinds: {
    deposit: 'Acconto',
    prepayment: 'Pagamento anticipato',
    order: 'Ordine',
  },
  statuses: {
    waiting: 'In attesa',
    paid: 'Pagato',
    released: 'Non pagato',
    waived: 'Pagato in sede',
    late: 'Arrivato tardi',
  },
  refunds: {
    queued: 'Rimborso di {{amount}} in corso',
    sent: 'Rimborso di {{amount}} in corso',
    succeeded: 'Rimborsato: {{amount}}',
    failed:
      'Il rimborso di {{amount}} non è riuscito. È contabilizzato, ma il cliente non l’ha ricevuto.',
    closed: 'Un rimborso di {{amount}} non è stato inviato',
  },
  notPaid: 'Non pagato in tempo',
  reasons: {
    late: 'Il pagamento è arrivato quando non era più atteso',
    inTime: 'Annullamento nei termini',
    dashboard: 'Rimborsato in Stripe',
    restored: 'La visita è stata ripristinata',
  },
  refundTime:
    'L’importo torna sulla carta con cui ha pagato, di solito entro 5–10 giorni lavorativi.',
  mail: {
    late: {
      subject: 'Il suo pagamento di {{amount}} è stato rimborsato',
      text: 'Ci dispiace: quando è arrivato il suo pagamento non potevamo più riservarle quanto segue: {{title}}. Le abbiamo rimborsato l’intero importo. La preghiamo di ripetere la prenotazione o l’ordine.',
    },
    refunded: {
      subject: 'Le abbiamo rimborsato {{amount}}',
      text: 'Le abbiamo rimborsato {{amount}} di quanto ha pagato online per «{{title}}».',
    },
  },
  notices: {
    refundFailed: 'Stripe non ha potuto rimborsare {{amount}} a {{name}}.',
    refundBooked: 'Un rimborso di {{amount}} a {{name}} è stato fatto in Stripe e contabilizzato.',
    refundUnbooked:
      'Un rimborso di {{amount}} a {{name}} è stato fatto in Stripe. Lo contabilizzi.',
    kept: 'L’acconto di {{name}} ({{amount}}) è stato trattenuto.',
    undecided:
      'Non è stato possibile rimborsare né trattenere il pagamento di {{name}} ({{amount}}). Lo controlli.',
    disputed: '{{name}} contesta un pagamento di {{amount}}. Risponda in Stripe.',
  },
  paidAhead: {
    deposit: 'Acconto versato: {{amount}}',
    prepayment: 'Pagato in anticipo: {{amount}}',
  },
};
