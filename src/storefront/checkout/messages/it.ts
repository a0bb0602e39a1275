import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  titles: {
    waiting: 'Paghi per confermare',
    paid: 'Grazie, pagamento ricevuto',
    waived: 'Già pagato',
    released: 'Il pagamento non è stato completato',
    late: 'Stiamo rimborsando il suo pagamento',
  },
  texts: {
    waiting: 'Lo teniamo riservato per Lei fino alle {{time}}.',
    paid: 'La conferma è in arrivo.',
    waived: 'È stato pagato in sede, quindi qui non c’è nulla da pagare.',
    released: 'Non è stato addebitato nulla e non è più riservato per Lei.',
    late: 'È arrivato quando non potevamo più tenerlo riservato. L’intero importo torna sulla sua carta.',
  },
  for: 'Per',
  kinds: {
    deposit: 'Acconto',
    prepayment: 'Prezzo',
    order: 'Totale',
  },
  pay: 'Paga {{amount}}',
  secure: 'Paga sulla pagina sicura di Stripe. Non vediamo mai la sua carta.',
  interrupted: 'La procedura di pagamento è stata interrotta.',
  abandon: 'Annulla senza pagare',
  onward: 'Continua',
  again: 'Ricomincia',
  cardErrors: {
    INVALID_CARD_NUMBER: 'Il numero della carta non è valido.',
    INVALID_SECURITY_CODE: 'Il codice di sicurezza (CVC) non è valido.',
    INVALID_EXPIRY_DATE: 'La carta è scaduta o la data di scadenza è errata.',
    INVALID_NAME: 'Il nome del titolare non è valido.',
    INVALID_REGION: 'Questa carta non si può usare qui, o l’indirizzo di fatturazione è errato.',
    INSUFFICIENT_FUNDS: 'I fondi sulla carta sono insufficienti.',
    NETWORK_ERROR: 'La banca non è raggiungibile. Riprovi.',
    GENERAL_ERROR: 'Il pagamento non è riuscito. Riprovi.',
  },
};
