import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  titles: {
    waiting: 'Potvrďte zaplatením',
    paid: 'Ďakujeme, je zaplatené',
    waived: 'Už zaplatené',
    released: 'Platba nebola dokončená',
    late: 'Vašu platbu vraciame',
  },
  texts: {
    waiting: 'Držíme to pre vás do {{time}}.',
    paid: 'Potvrdenie je na ceste.',
    waived: 'Zaplatili ste na mieste, takže tu už nič neplatíte.',
    released: 'Nič sme vám neúčtovali a už to pre vás nedržíme.',
    late: 'Prišla, keď sme to pre vás už nemohli držať. Celá suma sa vráti na vašu kartu.',
  },
  for: 'Za',
  kinds: {
    deposit: 'Záloha',
    prepayment: 'Cena',
    order: 'Spolu',
  },
  pay: 'Zaplatiť {{amount}}',
  secure: 'Platíte na zabezpečenej stránke Stripe. Údaje vašej karty nikdy nevidíme.',
  interrupted: 'Platba bola prerušená.',
  abandon: 'Zrušiť a neplatiť',
  onward: 'Pokračovať',
  again: 'Začať odznova',
  cardErrors: {
    INVALID_CARD_NUMBER: 'Číslo karty je neplatné.',
    INVALID_SECURITY_CODE: 'Bezpečnostný kód (CVC) je neplatný.',
    INVALID_EXPIRY_DATE: 'Platnosť karty uplynula alebo je dátum platnosti nesprávny.',
    INVALID_NAME: 'Meno držiteľa karty je neplatné.',
    INVALID_REGION: 'Túto kartu tu nemožno použiť alebo je jej fakturačná adresa nesprávna.',
    INSUFFICIENT_FUNDS: 'Na karte nie je dostatok prostriedkov.',
    NETWORK_ERROR: 'Banka bola nedostupná. Skúste to, prosím, znova.',
    GENERAL_ERROR: 'Platba zlyhala. Skúste to, prosím, znova.',
  },
};
