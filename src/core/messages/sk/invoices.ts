export const invoiceErrors = {
  SELLER_MISSING: 'Najprv zadajte údaje firmy v časti Fakturačné údaje.',
  ALREADY_INVOICED: 'Táto transakcia už má faktúru alebo koncept.',
  INVOICE_TIME_LIMIT: 'Lehota uplynula: faktúru možno vytvoriť len v deň transakcie.',
  NOT_INVOICEABLE: 'Túto transakciu nemožno fakturovať.',
  NOT_INVOICEABLE_kind: 'Fakturovať možno len predaje a príjmy.',
  NOT_INVOICEABLE_reversed: 'Táto transakcia bola stornovaná, preto ju nemožno fakturovať.',
  NOT_INVOICEABLE_empty: 'Nič z toho nepatrí na faktúru: prepitné a doplatky sa nikdy nefakturujú.',
  NOT_INVOICEABLE_depositUsed: 'Táto záloha je už súčasťou vyúčtovacej faktúry.',
  NO_CUSTOMER_EMAIL: 'Zákazník nemá e-mailovú adresu, na ktorú by sa faktúra poslala.',
  INVOICE_NUMBER_IN_USE:
    'Číslo {{number}} už bolo použité. Zmeňte formát čísla v nastaveniach faktúr.',
  INVOICE_STATE_REFUSED: 'S touto faktúrou to nemožno urobiť.',
  INVOICE_STATE_REFUSED_issued:
    'Táto faktúra je vystavená. Možno ju už len stornovať alebo opraviť.',
  INVOICE_STATE_REFUSED_unissued: 'Táto faktúra ešte nebola vystavená.',
  INVOICE_STATE_REFUSED_cancelled: 'Táto faktúra už bola stornovaná alebo vrátená.',
  INVOICE_STATE_REFUSED_notCharge: 'So storno faktúrou ani s opravnou faktúrou to nemožno urobiť.',
  INVOICE_STATE_REFUSED_notStorno: 'Takto možno zrušiť len platnú storno faktúru.',
  INVOICE_STATE_REFUSED_stillReversed:
    'Transakcia je stále stornovaná. Zrušte jej storno v časti Financie, čím sa vystaví nová faktúra.',
  INVOICE_STATE_REFUSED_deducted:
    'Táto faktúra k prijatej platbe je odpočítaná vo vyúčtovacej faktúre. Najprv stornujte tú.',
  INVOICE_FILE_UNAVAILABLE: 'Tento súbor nie je k dispozícii.',
  INVOICE_FILE_UNAVAILABLE_notReady: 'Billingo ešte nevytvorilo PDF. Skúste to o chvíľu.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'EN 16931 nepovoľuje položky, ktoré nie sú predmetom DPH, spolu s inými položkami. Použite PDF.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'EN 16931 nedokáže vyjadriť menu alebo krajinu tejto faktúry. Použite PDF.',
};

export const invoiceProblems = {
  numberFormat:
    'Použite jedno počítadlo, napríklad {NNNN}, a okolo neho dátumy, písmená, číslice a znaky - / . _',
  numberFormatRepeats: 'Tento formát by zopakoval číslo skoršej faktúry.',
  numberFormatInUse: 'Tento formát používa iný vystaviteľ s rovnakým DIČ.',
  buyerVatNumber: 'Pri prenesení daňovej povinnosti a dodaní v rámci EÚ treba IČ DPH odberateľa.',
  otherSale: 'Toto patrí k inému predaju.',
};
