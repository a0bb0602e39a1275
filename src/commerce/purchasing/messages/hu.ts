import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  "order": "Megrendelés",
  "newOrder": "Új megrendelés",
  "saveDraft": "Piszkozat mentése",
  "orderSaved": "Megrendelés mentve",
  "edit": "Szerkesztés",
  "place": "Megrendelve",
  "placeHint": "Töltse le a PDF-et, és küldje el a beszállítónak. A leadott megrendelés már nem módosítható.",
  "cancel": "Megrendelés visszavonása",
  "close": "Megrendelés lezárása",
  "keep": "Megtartom",
  "cancelQuestion": "Nem várja tovább ezt: {{number}}?",
  "cancelConsequence": "Ami még nem érkezett meg, azt nem várjuk tovább. A beszállítót Önnek kell értesítenie.",
  "automatic": "Automatikus",
  "allStatuses": "Minden állapot",
  "noOrders": "Nincs itt megrendelés",
  "noOrdersText": "Készítsen egyet, vagy állítson be újrarendelési szintet, és a piszkozat magától elkészül.",
  "receive": "Bevételezés",
  "receipt": "Bevételezés",
  "receiveSubmit": "Készletre vétel",
  "noDeliveries": "Nincs itt szállítás",
  "noDeliveriesText": "A bevételezés beszerzési áron veszi készletre az árut.",
  "received": {
    "full": "{{number}}: a szállítmány hiánytalanul bevételezve",
    "partial": "{{number}}: a szállítmány részben bevételezve"
  },
  "outcomes": {
    "full": "Teljes",
    "partial": "Részleges"
  },
  "noOrder": "Megrendelés nélkül",
  "items": "Tételek",
  "addItem": "Termék hozzáadása",
  "removeItem": "{{name}} eltávolítása",
  "itemDetails": "Tételszám és minőség",
  "receivedSoFar": "Beérkezett: {{quantity}}",
  "rejected": "Visszautasítva: {{quantity}}",
  "rate": "1 {{from}} = {{rate}} {{to}}",
  "statuses": {
    "draft": "Piszkozat",
    "ordered": "Megrendelve",
    "partial": "Részben beérkezett",
    "received": "Beérkezett",
    "closed": "Lezárva",
    "cancelled": "Visszavonva"
  },
  "priceTypes": {
    "net": "Nettó",
    "gross": "Bruttó"
  },
  "totals": {
    "net": "Nettó",
    "vat": "Áfa",
    "gross": "Összesen"
  },
  "fields": {
    "number": "Szám",
    "supplier": "Beszállító",
    "location": "Szállítási hely",
    "currency": "Pénznem",
    "priceType": "Az árak",
    "expectedDate": "Várható érkezés",
    "deliveryDate": "Szállítás dátuma",
    "exchangeRate": "Árfolyam",
    "exchangeHint": "1 {{currency}} ára",
    "product": "Termék",
    "quantity": "Mennyiség",
    "netPrice": "Nettó egységár",
    "grossPrice": "Bruttó egységár",
    "vatRate": "Áfa",
    "lineTotal": "Összeg",
    "rejectedQuantity": "Ebből visszautasítva"
  },
  "pdf": {
    "buyer": "Vevő",
    "taxNumber": "Adószám",
    "paymentTerms": "Fizetési feltételek"
  }
};
