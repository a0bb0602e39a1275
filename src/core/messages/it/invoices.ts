export const invoiceErrors = {
  SELLER_MISSING: 'Inserisca prima i dati di fatturazione dell’azienda in Dati fiscali.',
  ALREADY_INVOICED: 'Questa transazione ha già una fattura o una bozza.',
  INVOICE_TIME_LIMIT:
    'Il termine è scaduto: la fattura si può generare solo il giorno della transazione.',
  NOT_INVOICEABLE: 'Questa transazione non si può fatturare.',
  NOT_INVOICEABLE_kind: 'Si possono fatturare solo vendite ed entrate.',
  NOT_INVOICEABLE_reversed: 'Questa transazione è stata stornata, quindi non si può fatturare.',
  NOT_INVOICEABLE_empty:
    'Qui non c’è nulla da fatturare: le mance e i pagamenti di saldi in sospeso non vanno mai in fattura.',
  NOT_INVOICEABLE_depositUsed: 'Questo acconto fa già parte della fattura a saldo.',
  NO_CUSTOMER_EMAIL: 'Il cliente non ha un indirizzo e-mail a cui inviare la fattura.',
  INVOICE_NUMBER_IN_USE:
    'Il numero {{number}} è già stato usato. Cambi il formato di numerazione in Impostazioni fatture.',
  INVOICE_STATE_REFUSED: 'Operazione non possibile su questa fattura.',
  INVOICE_STATE_REFUSED_issued:
    'Questa fattura è stata emessa. Si può solo annullare o rettificare.',
  INVOICE_STATE_REFUSED_unissued: 'Questa fattura non è ancora stata emessa.',
  INVOICE_STATE_REFUSED_cancelled: 'Questa fattura è già stata annullata o rimborsata.',
  INVOICE_STATE_REFUSED_notCharge:
    'Operazione non possibile su una fattura di storno o una nota di credito.',
  INVOICE_STATE_REFUSED_notStorno:
    'In questo modo si può annullare solo una fattura di storno in vigore.',
  INVOICE_STATE_REFUSED_stillReversed:
    'La transazione è ancora stornata. Revochi lo storno in Finanze: verrà emessa una nuova fattura.',
  INVOICE_STATE_REFUSED_deducted:
    'Una fattura a saldo detrae questa fattura di acconto. Annulli prima quella.',
  INVOICE_FILE_UNAVAILABLE: 'Questo file non è disponibile.',
  INVOICE_FILE_UNAVAILABLE_notReady: 'Billingo non ha ancora generato il PDF. Riprovi tra poco.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'La norma EN 16931 non ammette voci fuori campo IVA insieme ad altre voci. Usi il PDF.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'La norma EN 16931 non prevede la valuta o il paese di questa fattura. Usi il PDF.',
};

export const invoiceProblems = {
  numberFormat: 'Usi un solo contatore, come {NNNN}, con attorno date, lettere, cifre e - / . _',
  numberFormatRepeats: 'Questo formato ripeterebbe il numero di una fattura precedente.',
  numberFormatInUse: 'Un altro emittente con la stessa P. IVA o lo stesso C.F. usa questo formato.',
  buyerVatNumber:
    'Per l’inversione contabile e le cessioni intracomunitarie serve la partita IVA dell’acquirente.',
  otherSale: 'Appartiene a un’altra vendita.',
};
