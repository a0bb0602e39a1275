export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'Predplatné vypršalo. Všetko možno naďalej čítať a exportovať; ak chcete robiť zmeny, obnovte ho.',
  LOCATION_LIMIT:
    'Počet aktívnych prevádzok je v predplatnom obmedzený na {{allowed}}. Najprv pridajte ďalšiu v časti Predplatné.',
  LOCATION_LIMIT_ordered:
    'Počet aktívnych prevádzok je v období, ktoré čaká na platbu, obmedzený na {{allowed}}. Najprv ho zrušte v časti Predplatné.',
  PURCHASE_REFUSED: 'Tu nemožno nič kúpiť online. Obráťte sa na správcu tejto inštalácie.',
  PURCHASE_REFUSED_inactive: 'Na toto treba platné predplatné. Najprv si ho objednajte.',
  PURCHASE_REFUSED_nothing: 'Pridajte prevádzku alebo AI asistenta.',
  PURCHASE_REFUSED_noSms: 'Táto inštalácia neponúka predplatené SMS.',
  PURCHASE_REFUSED_busy: 'Práve sa začala iná platba. Najprv ju dokončite alebo zrušte.',
  PURCHASE_REFUSED_changed: 'Cena sa práve zmenila. Skontrolujte ju a skúste to znova.',
  PURCHASE_REFUSED_justPaid:
    'Vaša predchádzajúca platba práve prišla. Overte si, či ešte chcete aj túto.',
  PURCHASE_REFUSED_provider: 'Chyba platby: Stripe neodpovedal, ako mal. Skúste to neskôr.',
  BILLING_DATA_MISSING: 'Pred platbou treba zadať fakturačné údaje.',
  AI_UNAVAILABLE: 'V tejto inštalácii nie je nastavený žiadny model AI.',
  AI_UNAVAILABLE_notSubscribed: 'Predplatné nezahŕňa AI asistenta.',
  AI_FAILED: 'Model bol nedostupný. Skúste to neskôr.',
  AI_FAILED_cancelled: 'Požiadavka bola zrušená.',
  AI_FAILED_timeout: 'Model neodpovedal včas.',
  AI_FAILED_busy: 'Model je vyťažený. Skúste to o minútu.',
  AI_FAILED_settings:
    'Poskytovateľ modelu požiadavku odmietol. Oznámte to správcovi tejto inštalácie.',
  AI_FAILED_declined: 'Model túto požiadavku odmietol.',
  AI_FAILED_tooLong: 'Odpoveď bola príliš dlhá. Skúste kratší text.',
  AI_FAILED_malformed:
    'Odpoveď modelu sa nedala použiť. Skúste to znova alebo požiadavku preformulujte.',
  TOO_MANY_REQUESTS_ai: 'Firma už dnes vyčerpala svoje požiadavky na AI.',
};

export const planProblems = {
  locationsInUse_one:
    'Máte {{count}} aktívnu prevádzku. Vyberte toľko alebo najprv niektorú deaktivujte.',
  locationsInUse_few:
    'Máte {{count}} aktívne prevádzky. Vyberte toľko alebo najprv niektorú deaktivujte.',
  locationsInUse_many:
    'Máte {{count}} aktívnej prevádzky. Vyberte toľko alebo najprv niektorú deaktivujte.',
  locationsInUse_other:
    'Máte {{count}} aktívnych prevádzok. Vyberte toľko alebo najprv niektorú deaktivujte.',
  topUpAmount: 'Zadajte sumu od 10 € do 1 000 €.',
  adminEmail: 'Túto e-mailovú adresu už používa váš účet Admina',
  noEmployee: 'Pridajte, prosím, aspoň jedného zamestnanca',
  servicesOrEvents: 'Vyberte služby, podujatia alebo oboje.',
  hoursPerDay: 'Zadajte viac ako 0 a najviac 24 hodín.',
  noVatNumber: 'Zadajte ho. Ak ho nemáte, vyberte vyššie „Ručne“ alebo „Neskôr“.',
  noDraft:
    'Nie sú údaje, s ktorými by sa dalo pokračovať. Požiadajte asistenta alebo sa vráťte a vyberte iný spôsob.',
  nothingToSave: 'Nie sú žiadne údaje na uloženie.',
};
