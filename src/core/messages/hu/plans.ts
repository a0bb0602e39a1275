export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'Az előfizetés lejárt. Minden olvasható és exportálható; a módosításhoz újítsa meg.',
  LOCATION_LIMIT:
    'Az előfizetés legfeljebb {{allowed}} aktív helyszínre szól. Előbb bővítse az Előfizetés oldalon.',
  LOCATION_LIMIT_ordered:
    'A fizetésre váró időszak legfeljebb {{allowed}} aktív helyszínre szól. Előbb vonja vissza az Előfizetés oldalon.',
  PURCHASE_REFUSED: 'Itt nem lehet online vásárolni. Forduljon az üzemeltetőhöz.',
  PURCHASE_REFUSED_inactive: 'Ehhez élő előfizetés kell. Előbb fizessen elő.',
  PURCHASE_REFUSED_nothing: 'Adjon hozzá helyszínt vagy MI-asszisztenst.',
  PURCHASE_REFUSED_noSms: 'Ez a telepítés nem kínál előre fizetett SMS-t.',
  PURCHASE_REFUSED_busy: 'Épp most indult egy másik fizetés. Előbb fejezze be vagy szakítsa meg.',
  PURCHASE_REFUSED_changed: 'Az ár épp most változott. Nézze meg, és próbálja újra.',
  PURCHASE_REFUSED_justPaid:
    'A korábbi befizetése épp most érkezett meg. Nézze meg, szüksége van-e még erre.',
  PURCHASE_REFUSED_provider: 'Fizetési hiba: a Stripe nem válaszolt rendben. Próbálja újra később.',
  BILLING_DATA_MISSING: 'Fizetés előtt meg kell adni a számlázási adatokat.',
  AI_UNAVAILABLE: 'Ezen a telepítésen nincs beállítva MI-modell.',
  AI_UNAVAILABLE_notSubscribed: 'Az előfizetés nem tartalmazza az MI-asszisztenst.',
  AI_FAILED: 'A modell nem érhető el. Próbálja újra később.',
  AI_FAILED_cancelled: 'A kérést megszakították.',
  AI_FAILED_timeout: 'A modell nem válaszolt időben.',
  AI_FAILED_busy: 'A modell túlterhelt. Próbálja újra egy perc múlva.',
  AI_FAILED_settings: 'A modell szolgáltatója elutasította a kérést. Szóljon az üzemeltetőnek.',
  AI_FAILED_declined: 'A modell nem vállalta ezt a kérést.',
  AI_FAILED_tooLong: 'A válasz túl hosszú lett. Próbálja rövidebb szöveggel.',
  AI_FAILED_malformed: 'A modell válasza nem használható. Próbálja újra, vagy fogalmazzon másképp.',
  TOO_MANY_REQUESTS_ai: 'A cég mára elhasználta az MI-kéréseit.',
};

export const planProblems = {
  locationsInUse_one:
    '{{count}} aktív helyszíne van. Válasszon ennyit, vagy előbb kapcsoljon ki egyet.',
  locationsInUse_other:
    '{{count}} aktív helyszíne van. Válasszon ennyit, vagy előbb kapcsoljon ki egyet.',
  topUpAmount: '10 és 1000 euró közötti összeget adjon meg.',
  adminEmail: 'Ezt az e-mail-címet már az Ön adminisztrátori fiókja használja',
  noEmployee: 'Adjon hozzá legalább egy munkatársat',
  servicesOrEvents: 'Válassza a szolgáltatásokat, az eseményeket vagy mindkettőt.',
  hoursPerDay: '0-nál több és legfeljebb 24 órát adjon meg.',
  noVatNumber: 'Adja meg. Ha nincs ilyen, válassza fent a „Kézzel” vagy a „Később” lehetőséget.',
  noDraft:
    'Nincs adat a folytatáshoz. Kérdezze az asszisztenst, vagy lépjen vissza, és válasszon más módot.',
  nothingToSave: 'Nincs menthető adat.',
};
