export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'Abonamentul a expirat. Totul poate fi în continuare consultat și exportat; reînnoiți-l pentru a face modificări.',
  LOCATION_LIMIT:
    'Numărul de locații active acoperite de abonament este {{allowed}}. Adăugați mai întâi una în Abonament.',
  LOCATION_LIMIT_ordered:
    'Numărul de locații active acoperite de perioada care așteaptă plata este {{allowed}}. Anulați-o mai întâi în Abonament.',
  PURCHASE_REFUSED:
    'Aici nu se poate cumpăra nimic online. Adresați-vă celui care administrează instalarea.',
  PURCHASE_REFUSED_inactive: 'Este necesar un abonament activ. Abonați-vă mai întâi.',
  PURCHASE_REFUSED_nothing: 'Adăugați o locație sau asistentul AI.',
  PURCHASE_REFUSED_noSms: 'Această instalare nu oferă SMS-uri preplătite.',
  PURCHASE_REFUSED_busy: 'Tocmai a fost inițiată altă plată. Finalizați-o sau anulați-o mai întâi.',
  PURCHASE_REFUSED_changed: 'Prețul tocmai s-a schimbat. Verificați-l și încercați din nou.',
  PURCHASE_REFUSED_justPaid:
    'Plata dvs. anterioară tocmai a sosit. Verificați dacă o mai doriți și pe aceasta.',
  PURCHASE_REFUSED_provider:
    'Eroare de plată: Stripe nu a răspuns corespunzător. Încercați mai târziu.',
  BILLING_DATA_MISSING: 'Datele de facturare sunt necesare înainte de plată.',
  AI_UNAVAILABLE: 'Pe această instalare nu este configurat niciun model AI.',
  AI_UNAVAILABLE_notSubscribed: 'Abonamentul nu include asistentul AI.',
  AI_FAILED: 'Modelul nu a putut fi accesat. Încercați mai târziu.',
  AI_FAILED_cancelled: 'Cererea a fost anulată.',
  AI_FAILED_timeout: 'Modelul nu a răspuns la timp.',
  AI_FAILED_busy: 'Modelul este ocupat. Încercați din nou peste un minut.',
  AI_FAILED_settings:
    'Furnizorul modelului a refuzat cererea. Anunțați-l pe cel care administrează instalarea.',
  AI_FAILED_declined: 'Modelul a refuzat această cerere.',
  AI_FAILED_tooLong: 'Răspunsul a devenit prea lung. Încercați un text mai scurt.',
  AI_FAILED_malformed:
    'Răspunsul modelului nu a putut fi folosit. Încercați din nou sau reformulați cererea.',
  TOO_MANY_REQUESTS_ai: 'Firma și-a epuizat cererile AI pentru azi.',
};

export const planProblems = {
  locationsInUse_one:
    'Aveți {{count}} locație activă. Alegeți tot atâtea sau dezactivați mai întâi una.',
  locationsInUse_few:
    'Aveți {{count}} locații active. Alegeți tot atâtea sau dezactivați mai întâi una.',
  locationsInUse_other:
    'Aveți {{count}} de locații active. Alegeți tot atâtea sau dezactivați mai întâi una.',
  topUpAmount: 'Introduceți o sumă între 10 € și 1.000 €.',
  adminEmail: 'Această adresă de e-mail este deja folosită de contul dvs. de administrator',
  noEmployee: 'Adăugați cel puțin un angajat',
  servicesOrEvents: 'Alegeți servicii, evenimente sau ambele.',
  hoursPerDay: 'Introduceți mai mult de 0 și cel mult 24 de ore.',
  noVatNumber: 'Introduceți-l. Dacă nu aveți, alegeți mai sus „Manual” sau „Mai târziu”.',
  noDraft:
    'Nu există date pentru a continua. Întrebați asistentul sau reveniți și alegeți altă cale.',
  nothingToSave: 'Nu există date de salvat.',
};
