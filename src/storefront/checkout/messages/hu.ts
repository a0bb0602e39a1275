import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  titles: {
    waiting: 'Fizessen a véglegesítéshez',
    paid: 'Köszönjük, a fizetés sikerült',
    waived: 'Már ki van fizetve',
    released: 'A fizetés nem fejeződött be',
    late: 'A befizetést visszatérítjük',
  },
  texts: {
    waiting: '{{time}} időpontig tartjuk Önnek.',
    paid: 'A visszaigazolás úton van.',
    waived: 'Ezt a pultnál kifizették, itt nincs fizetnivaló.',
    released: 'Nem vontunk le semmit, és már nem tartjuk Önnek.',
    late: 'Akkor érkezett, amikor már nem tudtuk tartani Önnek. A teljes összeg visszakerül a kártyájára.',
  },
  for: 'Tétel',
  kinds: {
    deposit: 'Előleg',
    prepayment: 'Ár',
    order: 'Végösszeg',
  },
  pay: '{{amount}} fizetése',
  secure: 'A Stripe biztonságos oldalán fizet. A kártyaadatait nem látjuk.',
  interrupted: 'A fizetési folyamat megszakadt.',
  abandon: 'Mégsem fizetek',
  onward: 'Tovább',
  again: 'Újrakezdés',
  cardErrors: {
    INVALID_CARD_NUMBER: 'A kártyaszám érvénytelen.',
    INVALID_SECURITY_CODE: 'A biztonsági kód (CVC) érvénytelen.',
    INVALID_EXPIRY_DATE: 'A kártya lejárt, vagy hibás a lejárati dátum.',
    INVALID_NAME: 'A kártyabirtokos neve érvénytelen.',
    INVALID_REGION: 'Ez a kártya itt nem használható, vagy hibás a számlázási címe.',
    INSUFFICIENT_FUNDS: 'Nincs elég fedezet a kártyán.',
    NETWORK_ERROR: 'A bank nem volt elérhető. Kérjük, próbálja újra.',
    GENERAL_ERROR: 'A fizetés nem sikerült. Kérjük, próbálja újra.',
  },
};
