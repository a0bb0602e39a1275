export const moneyErrors = {
  REGISTER_NOT_OPEN: 'Készpénzhez nyitott kassza kell. Előbb nyissa meg a mai kasszát.',
  REGISTER_NOT_OPEN_overnight:
    'Egy korábbi nap kasszája még nyitva van. Zárja le, majd nyissa meg a mait.',
  REGISTER_NOT_OPEN_closed: 'Ez a kassza nincs nyitva.',
  REGISTER_ALREADY_OPEN: 'A kassza már nyitva van.',
  REGISTER_ALREADY_OPEN_overnight: 'Egy korábbi nap kasszája még nyitva van. Előbb zárja le.',
  REGISTER_ALREADY_OPEN_location: 'Előbb zárja le a telephely kasszáját.',
  INSUFFICIENT_CASH: 'Nincs ennyi készpénz a kasszában.',
  INSUFFICIENT_PAYMENT: 'Kevés a fizetett összeg: nem éri el a végösszeget.',
  OVERPAYMENT: 'Csak készpénzből lehet több a fizetendőnél.',
  OVERPAYMENT_balance: 'Ez több a fennálló tartozásnál.',
  OVERPAYMENT_price: 'Ez több az árból hátralévő résznél.',
  OVERPAYMENT_deposit: 'Ez több a nálunk lévő előlegnél.',
  NOT_FOR_SALE: '{{name}} nem eladó.',
  NOT_FOR_SALE_currency: '{{name}}: ebben a pénznemben nincs ára. Adjon meg egyet.',
  NOT_FOR_SALE_sold: '{{name}} már el van adva.',
  VOUCHER_REFUSED: 'Nincs {{voucherCode}} kódú ajándékkártya vagy kupon.',
  VOUCHER_REFUSED_inactive: '{{voucherCode}} ki van kapcsolva.',
  VOUCHER_REFUSED_unsold: '{{voucherCode}} még nincs eladva.',
  VOUCHER_REFUSED_notYet: '{{voucherCode}} még nem érvényes.',
  VOUCHER_REFUSED_expired: '{{voucherCode}} lejárt.',
  VOUCHER_REFUSED_usedUp: '{{voucherCode}} már nem használható fel többször.',
  VOUCHER_REFUSED_currency: '{{voucherCode}} más pénznemben szól.',
  VOUCHER_REFUSED_nothing: '{{voucherCode}} az eladás egyetlen fizetendő tételére sem érvényes.',
  VOUCHER_REFUSED_alone: '{{voucherCode}} nem vonható össze más utalvánnyal vagy kedvezménnyel.',
  VOUCHER_REFUSED_spent:
    '{{voucherCode}} azóta fel lett használva. Előbb azt a felhasználást sztornózza.',
  VOUCHER_REFUSED_notExpired: 'Csak lejárt, egyenleggel bíró ajándékkártya írható le.',
  VOUCHER_IN_USE: 'Ez már szerepel a könyvekben, ezért megmarad. Inkább kapcsolja ki.',
  TRANSACTION_SETTLED: 'Csak függő tétel módosítható. Ezt sztornóval lehet visszavonni.',
  TRANSACTION_SETTLED_balance:
    'Ez az átutalás egy eladáshoz tartozik, ezért az összege nem módosítható. Inkább vonja vissza.',
  ALREADY_REVERSED: 'A tétel már sztornózva van.',
  CANNOT_REVERSE: 'Ez a tétel nem sztornózható.',
  CANNOT_REVERSE_refunded:
    'Az eladás egy része már vissza lett térítve. A többit is visszatérítéssel rendezze.',
  CANNOT_REVERSE_settled:
    'Az eladás tartozását azóta kifizették. Előbb azt a befizetést sztornózza, vagy térítse vissza a tételeket.',
  CANNOT_REVERSE_depositUsed:
    'Az előleget azóta felhasználták vagy visszaadták. Előbb azt sztornózza.',
  CANNOT_REVERSE_line: 'Csak az eladott tétel megmaradt része téríthető vissza.',
  TRANSACTION_HAS_INVOICE: 'A tételhez számla tartozik, ezért sztornó számla szükséges.',
  TRANSACTION_HAS_INVOICE_pending:
    'A tételhez számla tartozik. Előbb érvénytelenítse vagy törölje a számlát.',
  CANNOT_UNDO_STORNO: 'A sztornó nem vonható vissza.',
  ALREADY_PAID: 'Ez a látogatás már ki van fizetve.',
  APPOINTMENT_PAID: 'Ehhez az időponthoz már tartozik befizetés. Előbb azt sztornózza.',
  CUSTOMER_OWES: 'Az ügyfélnek tartozása van. Előbb rendezze.',
};

export const moneyProblems = {
  oneThingPerLine: 'Minden sorban pontosan egy szolgáltatás, termék vagy utalvány álljon.',
  noItems: 'Adjon hozzá legalább egy tételt.',
  customerForBalance: 'Válassza ki az ügyfelet, aki tartozni fog.',
  locationCurrency: 'Ez a telephely nem fogad el ilyen pénznemet.',
  likeTheVisit: 'Ennek egyeznie kell a foglaláséval.',
  onlyToday: 'A készpénzt a mozgása napján kell rögzíteni.',
  codeInUse: 'Ez a kód már egy másik ajándékkártyáé vagy kuponé.',
  voucherCode: 'Legalább {{minimum}} betű vagy számjegy kell.',
  priceAboveValue: 'Az ár nem lehet több az értéknél.',
  fixedOnceIssued: 'Kibocsátás után ez nem módosítható.',
  wholeForints: 'Egész forintot adjon meg.',
};
