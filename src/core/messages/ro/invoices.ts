export const invoiceErrors = {
  SELLER_MISSING:
    'Introduceți mai întâi datele de facturare ale firmei în Date fiscale și juridice.',
  ALREADY_INVOICED: 'Această tranzacție are deja o factură sau o ciornă.',
  INVOICE_TIME_LIMIT: 'Termenul a expirat: factura se poate genera doar în ziua tranzacției.',
  NOT_INVOICEABLE: 'Această tranzacție nu poate fi facturată.',
  NOT_INVOICEABLE_kind: 'Se pot factura doar vânzările și veniturile.',
  NOT_INVOICEABLE_reversed: 'Această tranzacție a fost stornată, deci nu poate fi facturată.',
  NOT_INVOICEABLE_empty:
    'Nu este nimic de facturat aici: bacșișurile și resturile achitate nu se facturează niciodată.',
  NOT_INVOICEABLE_depositUsed: 'Acest avans este deja inclus în factura finală.',
  NO_CUSTOMER_EMAIL: 'Clientul nu are o adresă de e-mail la care să fie trimisă factura.',
  INVOICE_NUMBER_IN_USE:
    'Numărul {{number}} a fost deja folosit. Schimbați formatul numărului în Setări facturi.',
  INVOICE_STATE_REFUSED: 'Acțiunea nu este posibilă pentru această factură.',
  INVOICE_STATE_REFUSED_issued:
    'Această factură a fost emisă. Poate fi doar anulată sau corectată.',
  INVOICE_STATE_REFUSED_unissued: 'Această factură nu a fost încă emisă.',
  INVOICE_STATE_REFUSED_cancelled: 'Această factură a fost deja anulată sau rambursată.',
  INVOICE_STATE_REFUSED_notCharge:
    'Acțiunea nu este posibilă pentru o factură storno sau de corecție.',
  INVOICE_STATE_REFUSED_notStorno: 'Doar o factură storno în vigoare poate fi anulată astfel.',
  INVOICE_STATE_REFUSED_stillReversed:
    'Tranzacția este încă stornată. Anulați stornarea în Finanțe, iar astfel se emite o factură nouă.',
  INVOICE_STATE_REFUSED_deducted:
    'O factură finală deduce această factură de avans. Anulați-o mai întâi pe aceea.',
  INVOICE_FILE_UNAVAILABLE: 'Acest fișier nu este disponibil.',
  INVOICE_FILE_UNAVAILABLE_notReady:
    'Billingo nu a creat încă PDF-ul. Încercați din nou în câteva clipe.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'EN 16931 nu permite articole din afara sferei TVA alături de alte articole. Folosiți PDF-ul.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'EN 16931 nu poate reda moneda sau țara acestei facturi. Folosiți PDF-ul.',
};

export const invoiceProblems = {
  numberFormat:
    'Folosiți un singur contor, precum {NNNN}, cu date, litere, cifre și - / . _ în jurul lui.',
  numberFormatRepeats: 'Acest format ar repeta numărul unei facturi anterioare.',
  numberFormatInUse: 'Alt emitent cu același cod fiscal folosește acest format.',
  buyerVatNumber:
    'Taxarea inversă și livrările intracomunitare cer codul de TVA al cumpărătorului.',
  otherSale: 'Acest element ține de altă vânzare.',
};
