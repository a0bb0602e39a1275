export const moneyErrors = {
  REGISTER_NOT_OPEN: 'Plățile în numerar cer o casă deschisă. Deschideți mai întâi casa de azi.',
  REGISTER_NOT_OPEN_overnight:
    'Casa dintr-o zi anterioară este încă deschisă. Închideți-o, apoi deschideți-o pe cea de azi.',
  REGISTER_NOT_OPEN_closed: 'Această casă nu este deschisă.',
  REGISTER_ALREADY_OPEN: 'Casa este deja deschisă.',
  REGISTER_ALREADY_OPEN_overnight:
    'Casa dintr-o zi anterioară este încă deschisă. Închideți-o mai întâi.',
  REGISTER_ALREADY_OPEN_location: 'Închideți mai întâi casa acestei locații.',
  INSUFFICIENT_CASH: 'Nu este atâta numerar în sertar.',
  INSUFFICIENT_PAYMENT: 'Plată insuficientă: suma plătită este mai mică decât totalul.',
  OVERPAYMENT: 'Doar numerarul poate depăși suma datorată.',
  OVERPAYMENT_balance: 'Suma depășește restul de plată.',
  OVERPAYMENT_price: 'Suma depășește ce a mai rămas din preț.',
  NO_DEPOSIT: 'Nu există un avans pentru această vizită.',
  DEPOSIT_IN_USE: 'Această vizită urmează să fie plătită, deci avansul nu poate fi reținut.',
  NOT_FOR_SALE: '„{{name}}” nu este de vânzare.',
  NOT_FOR_SALE_currency: '„{{name}}” nu are preț în această monedă. Introduceți unul.',
  NOT_FOR_SALE_sold: 'Articolul „{{name}}” a fost deja vândut.',
  VOUCHER_REFUSED: 'Niciun card cadou sau cupon nu are codul {{voucherCode}}.',
  VOUCHER_REFUSED_inactive: 'Codul {{voucherCode}} este dezactivat.',
  VOUCHER_REFUSED_unsold: 'Codul {{voucherCode}} nu a fost încă vândut.',
  VOUCHER_REFUSED_notYet: 'Codul {{voucherCode}} nu este încă valabil.',
  VOUCHER_REFUSED_expired: 'Codul {{voucherCode}} a expirat.',
  VOUCHER_REFUSED_usedUp: 'Codul {{voucherCode}} este epuizat.',
  VOUCHER_REFUSED_currency: 'Codul {{voucherCode}} este în altă monedă.',
  VOUCHER_REFUSED_nothing:
    'Codul {{voucherCode}} nu se aplică la nimic din ce a rămas de plată în această vânzare.',
  VOUCHER_REFUSED_alone: 'Codul {{voucherCode}} nu se cumulează cu alte vouchere sau reduceri.',
  VOUCHER_REFUSED_spent:
    'Codul {{voucherCode}} a fost folosit între timp. Stornați mai întâi acea utilizare.',
  VOUCHER_REFUSED_notExpired: 'Se poate anula doar soldul rămas al unui card cadou expirat.',
  VOUCHER_IN_USE: 'Acest element este înregistrat în evidențe, deci rămâne. Îl puteți dezactiva.',
  TRANSACTION_SETTLED: 'Doar o tranzacție în așteptare poate fi modificată. Pe aceasta stornați-o.',
  TRANSACTION_SETTLED_balance:
    'Acest transfer ține de o vânzare, deci suma lui este fixă. Îl puteți anula.',
  ALREADY_REVERSED: 'Tranzacția este deja stornată.',
  CANNOT_REVERSE: 'Această tranzacție nu poate fi stornată.',
  CANNOT_REVERSE_refunded: 'O parte din această vânzare a fost rambursată. Rambursați și restul.',
  CANNOT_REVERSE_settled:
    'Restul de plată al acestei vânzări a fost achitat între timp. Stornați mai întâi acea plată sau rambursați liniile.',
  CANNOT_REVERSE_depositUsed:
    'Avansul a fost folosit sau restituit între timp. Stornați mai întâi acea operațiune.',
  CANNOT_REVERSE_line: 'Se poate rambursa doar ce a rămas dintr-o linie vândută.',
  TRANSACTION_HAS_INVOICE: 'Această tranzacție are factură, deci este necesară o factură storno.',
  TRANSACTION_HAS_INVOICE_pending:
    'Această tranzacție are o factură sau o ciornă de factură, deci nu poate fi modificată sau ștearsă. O puteți abandona.',
  CANNOT_UNDO_STORNO: 'Stornarea nu poate fi anulată.',
  CANNOT_REVERSE_stripeAmount:
    'Suma depășește ce a rămas din plata online. Restituiți-o pe altă cale.',
  CANNOT_REVERSE_stripeUnbooked:
    'În Stripe s-a rambursat deja mai mult. Rambursați aici cel puțin acea sumă.',
  CANNOT_UNDO_STORNO_stripe:
    'Banii au fost rambursați prin Stripe, deci stornarea nu poate fi anulată.',
  VOUCHER_REFUSED_inShop:
    'Acesta este un card cadou. Poate fi folosit la recepție, dar nu în magazinul online.',
  ORDER_REFUSED: 'Această comandă este deja închisă.',
  ORDER_REFUSED_unpaid: 'Această comandă nu a fost încă plătită.',
  ORDER_REFUSED_paid: 'Această comandă a fost deja plătită. Poate fi doar rambursată.',
  ORDER_REFUSED_open:
    'Comanda {{number}} este încă deschisă. Finalizați-o sau anulați-o mai întâi.',
  ORDER_REFUSED_closed: 'Nu se poate comanda online. Vă rugăm să ne contactați.',
  ORDER_REFUSED_payment: 'Această metodă de plată nu este oferită.',
  ORDER_REFUSED_tooMany: 'Aveți mai multe comenzi neplătite. Ridicați sau anulați mai întâi una.',
  ONLINE_PAYMENT_REFUSED: 'Plata online nu este disponibilă momentan.',
  ONLINE_PAYMENT_REFUSED_small: 'Această sumă este prea mică pentru plata online.',
  ONLINE_PAYMENT_REFUSED_over: 'Această plată nu mai este așteptată.',
  ONLINE_PAYMENT_REFUSED_method: 'Această instalare se conectează la Stripe în alt mod.',
  ONLINE_PAYMENT_REFUSED_notFailed: 'Această rambursare nu mai necesită nimic.',
  PAYMENT_PROVIDER_FAILED: 'Serviciul de plăți nu poate fi accesat. Vă rugăm să încercați din nou.',
  PAYMENT_PROVIDER_FAILED_key: 'Stripe nu mai acceptă cheia cu care a fost conectat.',
  PAYMENT_PROVIDER_FAILED_refused: 'Stripe a refuzat cererea. Vă rugăm să încercați mai târziu.',
  ALREADY_PAID: 'Această vizită a fost deja plătită.',
  APPOINTMENT_PAID: 'Pentru această programare s-au încasat bani. Stornați mai întâi plata.',
  CUSTOMER_OWES: 'Acest client are un rest de plată. Încasați-l mai întâi.',
};

export const moneyProblems = {
  oneThingPerLine: 'Indicați exact un serviciu, un produs sau un voucher pe fiecare linie.',
  applyCode: 'Aplicați acest cod sau ștergeți-l.',
  noItems: 'Adăugați cel puțin un articol.',
  customerForBalance: 'Alegeți clientul care va datora această sumă.',
  locationCurrency: 'Această locație nu acceptă această monedă.',
  likeTheVisit: 'Valoarea trebuie să fie aceeași ca în programare.',
  onlyToday: 'Numerarul se înregistrează în ziua în care intră sau iese.',
  codeInUse: 'Alt card cadou sau cupon are acest cod.',
  voucherCode: 'Folosiți cel puțin {{minimum}} litere sau cifre.',
  priceAboveValue: 'Prețul nu poate depăși valoarea.',
  fixedOnceIssued: 'Nu se mai poate schimba după emiterea voucherului.',
  stripeKey: 'Introduceți o cheie secretă, care începe cu sk_ sau rk_.',
  stripeKeyRefused: 'Stripe nu acceptă această cheie.',
  stripeWebhookSecret: 'Introduceți un secret de semnare, care începe cu whsec_.',
  wholeForints: 'Introduceți forinți întregi.',
};
