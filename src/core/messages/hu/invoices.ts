export const invoiceErrors = {
  SELLER_MISSING: 'Előbb adja meg a cég számlázási adatait a Számlázási és jogi adatok oldalon.',
  ALREADY_INVOICED: 'Ehhez a tranzakcióhoz már tartozik számla vagy piszkozat.',
  INVOICE_TIME_LIMIT: 'A határidő lejárt: számla csak a tranzakció napján állítható ki.',
  NOT_INVOICEABLE: 'Ez a tranzakció nem számlázható.',
  NOT_INVOICEABLE_kind: 'Csak eladásról és bevételről állítható ki számla.',
  NOT_INVOICEABLE_reversed: 'Ezt a tranzakciót visszavonták, ezért nem számlázható.',
  NOT_INVOICEABLE_empty:
    'Nincs számlázható tétel: a borravaló és a tartozás rendezése nem kerül számlára.',
  NOT_INVOICEABLE_depositUsed: 'Ez az előleg már szerepel a végszámlán.',
  NO_CUSTOMER_EMAIL: 'Az ügyfélnek nincs e-mail-címe, amelyre a számla elküldhető.',
  INVOICE_NUMBER_IN_USE:
    'A(z) {{number}} sorszám már foglalt. Módosítsa a formátumot a számlázási beállításokban.',
  INVOICE_STATE_REFUSED: 'Ez ezzel a számlával nem végezhető el.',
  INVOICE_STATE_REFUSED_issued:
    'Ez a számla már ki van állítva. Csak sztornózni vagy helyesbíteni lehet.',
  INVOICE_STATE_REFUSED_unissued: 'Ez a számla még nincs kiállítva.',
  INVOICE_STATE_REFUSED_cancelled: 'Ezt a számlát már sztornózták vagy visszatérítették.',
  INVOICE_STATE_REFUSED_notCharge: 'Ez sztornó vagy helyesbítő számlával nem végezhető el.',
  INVOICE_STATE_REFUSED_notStorno: 'Így csak érvényben lévő sztornó számla vonható vissza.',
  INVOICE_STATE_REFUSED_stillReversed:
    'A tranzakció még sztornózva van. Vonja vissza a sztornót a Pénzügyek oldalon, és új számla készül.',
  INVOICE_STATE_REFUSED_deducted:
    'Ezt az előlegszámlát egy végszámla beszámította. Előbb azt sztornózza.',
  INVOICE_FILE_UNAVAILABLE: 'Ez a fájl nem érhető el.',
  INVOICE_FILE_UNAVAILABLE_notReady:
    'A Billingo még nem készítette el a PDF-et. Próbálja újra kicsit később.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'Az EN 16931 nem enged áfa hatályán kívüli tételt más tételek mellett. Használja a PDF-et.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'Az EN 16931 nem ismeri a számla pénznemét vagy országát. Használja a PDF-et.',
};

export const invoiceProblems = {
  numberFormat:
    'Egy számlálót használjon, például {NNNN}, körülötte dátummal, betűkkel, számokkal és - / . _ jelekkel.',
  numberFormatRepeats: 'Ez a formátum megismételné egy korábbi számla sorszámát.',
  numberFormatInUse: 'Ezt a formátumot már használja egy másik, azonos adószámú eladó.',
  buyerVatNumber: 'Fordított adózáshoz és közösségi értékesítéshez kell a vevő adószáma.',
  otherSale: 'Ez másik eladáshoz tartozik.',
};
