export const moneyErrors = {
  REGISTER_NOT_OPEN:
    'Per i pagamenti in contanti la cassa deve essere aperta. Apra prima la cassa di oggi.',
  REGISTER_NOT_OPEN_overnight:
    'La cassa di un giorno precedente è ancora aperta. La chiuda, poi apra quella di oggi.',
  REGISTER_NOT_OPEN_closed: 'Questa cassa non è aperta.',
  REGISTER_ALREADY_OPEN: 'La cassa è già aperta.',
  REGISTER_ALREADY_OPEN_overnight:
    'La cassa di un giorno precedente è ancora aperta. Prima la chiuda.',
  REGISTER_ALREADY_OPEN_location: 'Chiuda prima la cassa di questa sede.',
  INSUFFICIENT_CASH: 'Nel cassetto non ci sono abbastanza contanti.',
  INSUFFICIENT_PAYMENT: 'Pagamento insufficiente: l’importo pagato è inferiore al totale.',
  OVERPAYMENT: 'Solo i contanti possono superare l’importo dovuto.',
  OVERPAYMENT_balance: 'È più di quanto ancora dovuto.',
  OVERPAYMENT_price: 'È più di quanto resta del prezzo.',
  NO_DEPOSIT: 'Per questa visita non c’è alcun acconto.',
  DEPOSIT_IN_USE: 'Questa visita è ancora da pagare, quindi l’acconto non si può trattenere.',
  NOT_FOR_SALE: '«{{name}}» non è in vendita.',
  NOT_FOR_SALE_currency: '«{{name}}» non ha un prezzo in questa valuta. Ne inserisca uno.',
  NOT_FOR_SALE_sold: 'L’articolo «{{name}}» è già stato venduto.',
  VOUCHER_REFUSED: 'Nessuna carta regalo o coupon ha il codice {{voucherCode}}.',
  VOUCHER_REFUSED_inactive: 'Il codice {{voucherCode}} è disattivato.',
  VOUCHER_REFUSED_unsold: 'Il codice {{voucherCode}} non è ancora stato venduto.',
  VOUCHER_REFUSED_notYet: 'Il codice {{voucherCode}} non è ancora valido.',
  VOUCHER_REFUSED_expired: 'Il codice {{voucherCode}} è scaduto.',
  VOUCHER_REFUSED_usedUp: 'Il codice {{voucherCode}} è esaurito.',
  VOUCHER_REFUSED_currency: 'Il codice {{voucherCode}} è in un’altra valuta.',
  VOUCHER_REFUSED_nothing:
    'Il codice {{voucherCode}} non si applica a nulla di ciò che resta da pagare in questa vendita.',
  VOUCHER_REFUSED_alone: 'Il codice {{voucherCode}} non è cumulabile con altri buoni o sconti.',
  VOUCHER_REFUSED_spent:
    'Nel frattempo il codice {{voucherCode}} è stato usato. Storni prima quell’utilizzo.',
  VOUCHER_REFUSED_notExpired: 'Si può azzerare solo una carta regalo scaduta con credito residuo.',
  VOUCHER_IN_USE: 'È già in contabilità, quindi resta. Può disattivarlo.',
  TRANSACTION_SETTLED: 'Si può modificare solo una transazione in attesa. Questa va stornata.',
  TRANSACTION_SETTLED_balance:
    'Questo bonifico appartiene a una vendita, quindi l’importo è fisso. Può annullarlo.',
  ALREADY_REVERSED: 'La transazione è già stornata.',
  CANNOT_REVERSE: 'Questa transazione non si può stornare.',
  CANNOT_REVERSE_refunded: 'Parte di questa vendita è già stata rimborsata. Rimborsi il resto.',
  CANNOT_REVERSE_settled:
    'Nel frattempo il saldo di questa vendita è stato pagato. Storni prima quel pagamento, oppure rimborsi le righe.',
  CANNOT_REVERSE_depositUsed:
    'Nel frattempo l’acconto è stato usato o restituito. Storni prima quell’operazione.',
  CANNOT_REVERSE_line: 'Si può rimborsare solo ciò che resta di una riga venduta.',
  TRANSACTION_HAS_INVOICE: 'Questa transazione ha una fattura, quindi serve una fattura di storno.',
  TRANSACTION_HAS_INVOICE_pending:
    'Questa transazione ha una fattura o una bozza, quindi non si può modificare né eliminare. Può annullarla.',
  CANNOT_UNDO_STORNO: 'Lo storno non si può revocare.',
  CANNOT_REVERSE_stripeAmount:
    'È più di quanto resta del pagamento online. Lo restituisca in altro modo.',
  CANNOT_REVERSE_stripeUnbooked:
    'In Stripe è già stato rimborsato un importo maggiore. Rimborsi qui almeno quella cifra.',
  CANNOT_UNDO_STORNO_stripe:
    'Il denaro è stato rimborsato tramite Stripe, quindi lo storno non si può revocare.',
  VOUCHER_REFUSED_inShop: 'Ogni ordine accetta un solo coupon e una sola carta regalo.',
  VOUCHER_REFUSED_held:
    'Il codice {{voucherCode}} è riservato per un ordine del negozio non pagato. Prima paghi o annulli quell’ordine.',
  ORDER_REFUSED: 'Questo ordine è già chiuso.',
  ORDER_REFUSED_unpaid: 'Questo ordine non è ancora stato pagato.',
  ORDER_REFUSED_paid: 'Questo ordine è già stato pagato. Si può solo rimborsare.',
  ORDER_REFUSED_open: 'L’ordine {{number}} è ancora aperto. Prima lo completi o lo annulli.',
  ORDER_REFUSED_closed: 'Non è possibile ordinare online. Ci contatti.',
  ORDER_REFUSED_payment: 'Questo metodo di pagamento non è disponibile.',
  ORDER_REFUSED_tooMany: 'Ha diversi ordini non pagati. Prima ne ritiri o ne annulli uno.',
  ONLINE_PAYMENT_REFUSED: 'Al momento il pagamento online non è disponibile.',
  ONLINE_PAYMENT_REFUSED_small: 'Questo importo è troppo basso per il pagamento online.',
  ONLINE_PAYMENT_REFUSED_over: 'Questo pagamento non è più atteso.',
  ONLINE_PAYMENT_REFUSED_method: 'Questa installazione si collega a Stripe in un altro modo.',
  ONLINE_PAYMENT_REFUSED_notFailed: 'Questo rimborso non richiede altro.',
  PAYMENT_PROVIDER_FAILED: 'Il servizio di pagamento non è raggiungibile. Riprovi.',
  PAYMENT_PROVIDER_FAILED_key: 'Stripe non accetta più la chiave con cui è stato collegato.',
  PAYMENT_PROVIDER_FAILED_refused: 'Stripe ha rifiutato la richiesta. Riprovi più tardi.',
  ALREADY_PAID: 'Questa visita è già stata pagata.',
  APPOINTMENT_PAID:
    'Per questo appuntamento è stato incassato del denaro. Storni prima il pagamento.',
  CUSTOMER_OWES: 'Questo cliente ha un saldo in sospeso. Prima lo regoli.',
};

export const moneyProblems = {
  oneThingPerLine: 'Indichi un solo servizio, prodotto o buono per riga.',
  applyCode: 'Applichi questo codice o lo cancelli.',
  noItems: 'Aggiunga almeno un articolo.',
  customerForBalance: 'Scelga il cliente che dovrà questo importo.',
  locationCurrency: 'Questa sede non accetta questa valuta.',
  likeTheVisit: 'Deve coincidere con quanto indicato nella prenotazione.',
  onlyToday: 'I contanti si registrano il giorno in cui vengono movimentati.',
  codeInUse: 'Un’altra carta regalo o un altro coupon ha già questo codice.',
  voucherCode_one: 'Usi almeno {{count}} lettera o cifra.',
  voucherCode_many: 'Usi almeno {{count}} lettere o cifre.',
  voucherCode_other: 'Usi almeno {{count}} lettere o cifre.',
  priceAboveValue: 'Il prezzo non può superare il valore.',
  fixedOnceIssued: 'Non si può modificare dopo l’emissione del buono.',
  stripeKey: 'Inserisca una chiave segreta, che inizia con sk_ o rk_.',
  stripeKeyRefused: 'Stripe non accetta questa chiave.',
  stripeWebhookSecret: 'Inserisca un segreto di firma, che inizia con whsec_.',
  wholeForints: 'Inserisca fiorini interi.',
};
