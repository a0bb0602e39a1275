export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'L’abbonamento è scaduto. Tutto si può ancora consultare ed esportare; lo rinnovi per fare modifiche.',
  LOCATION_LIMIT:
    'Numero massimo di sedi attive coperte dall’abbonamento: {{allowed}}. Ne aggiunga prima una in Abbonamento.',
  LOCATION_LIMIT_ordered:
    'Numero massimo di sedi attive coperte dal periodo in attesa di pagamento: {{allowed}}. Prima lo annulli in Abbonamento.',
  PURCHASE_REFUSED:
    'Qui non si può acquistare nulla online. Si rivolga a chi gestisce questa installazione.',
  PURCHASE_REFUSED_inactive: 'Serve un abbonamento in corso. Prima si abboni.',
  PURCHASE_REFUSED_nothing: 'Aggiunga una sede o l’assistente IA.',
  PURCHASE_REFUSED_noSms: 'Questa installazione non offre SMS prepagati.',
  PURCHASE_REFUSED_busy:
    'È appena stato avviato un altro pagamento. Prima lo concluda o lo annulli.',
  PURCHASE_REFUSED_changed: 'Il prezzo è appena cambiato. Lo controlli e riprovi.',
  PURCHASE_REFUSED_justPaid:
    'Il suo pagamento precedente è appena arrivato. Verifichi se vuole fare anche questo.',
  PURCHASE_REFUSED_provider:
    'Errore di pagamento: Stripe non ha risposto correttamente. Riprovi più tardi.',
  BILLING_DATA_MISSING: 'Prima del pagamento servono i dati di fatturazione.',
  AI_UNAVAILABLE: 'In questa installazione non è configurato alcun modello di IA.',
  AI_UNAVAILABLE_notSubscribed: 'L’abbonamento non include l’assistente IA.',
  AI_FAILED: 'Il modello non è raggiungibile. Riprovi più tardi.',
  AI_FAILED_cancelled: 'La richiesta è stata annullata.',
  AI_FAILED_timeout: 'Il modello non ha risposto in tempo.',
  AI_FAILED_busy: 'Il modello è occupato. Riprovi tra un minuto.',
  AI_FAILED_settings:
    'Il provider del modello ha rifiutato la richiesta. Avvisi chi gestisce questa installazione.',
  AI_FAILED_declined: 'Il modello ha respinto questa richiesta.',
  AI_FAILED_tooLong: 'La risposta è diventata troppo lunga. Provi con un testo più breve.',
  AI_FAILED_malformed:
    'La risposta del modello non era utilizzabile. Riprovi o riformuli la richiesta.',
  TOO_MANY_REQUESTS_ai: 'L’azienda ha esaurito le richieste IA di oggi.',
};

export const planProblems = {
  locationsInUse_one:
    'Ha {{count}} sede attiva. Scelga questo numero, oppure prima ne disattivi una.',
  locationsInUse_many:
    'Ha {{count}} sedi attive. Scelga questo numero, oppure prima ne disattivi una.',
  locationsInUse_other:
    'Ha {{count}} sedi attive. Scelga questo numero, oppure prima ne disattivi una.',
  topUpAmount: 'Inserisca un importo tra 10 € e 1.000 €.',
  adminEmail: 'Questo indirizzo e-mail è già usato dal suo account di amministratore',
  noEmployee: 'Aggiunga almeno un collaboratore',
  servicesOrEvents: 'Scelga servizi, eventi o entrambi.',
  hoursPerDay: 'Inserisca più di 0 e al massimo 24 ore.',
  noVatNumber: 'La inserisca. Se non ce l’ha, scelga sopra «A mano» o «Più tardi».',
  noDraft:
    'Non ci sono dati con cui procedere. Chieda all’assistente, oppure torni indietro e scelga un altro modo.',
  nothingToSave: 'Non ci sono dati da salvare.',
};
