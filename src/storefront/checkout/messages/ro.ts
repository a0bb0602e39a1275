import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  titles: {
    waiting: 'Plătiți pentru a confirma',
    paid: 'Vă mulțumim, plata a reușit',
    waived: 'Deja plătit',
    released: 'Plata nu a fost finalizată',
    late: 'Plata dvs. este în curs de rambursare',
  },
  texts: {
    waiting: 'Vă păstrăm rezervarea până la ora {{time}}.',
    paid: 'Confirmarea este pe drum.',
    waived: 'Plata s-a făcut la recepție, deci aici nu este nimic de plătit.',
    released: 'Nu s-a debitat nimic, iar rezervarea nu mai este păstrată.',
    late: 'A sosit când nu vă mai puteam păstra rezervarea. Întreaga sumă se întoarce pe cardul dvs.',
  },
  for: 'Pentru',
  kinds: {
    deposit: 'Avans',
    prepayment: 'Preț',
    order: 'Total',
  },
  pay: 'Plătește {{amount}}',
  secure: 'Plătiți pe pagina securizată Stripe. Noi nu vă vedem niciodată cardul.',
  interrupted: 'Plata a fost întreruptă.',
  abandon: 'Anulează fără plată',
  onward: 'Continuă',
  again: 'Începe din nou',
  cardErrors: {
    INVALID_CARD_NUMBER: 'Numărul cardului nu este valid.',
    INVALID_SECURITY_CODE: 'Codul de securitate (CVC) nu este valid.',
    INVALID_EXPIRY_DATE: 'Cardul a expirat sau data expirării este greșită.',
    INVALID_NAME: 'Numele titularului nu este valid.',
    INVALID_REGION: 'Acest card nu poate fi folosit aici sau adresa de facturare este greșită.',
    INSUFFICIENT_FUNDS: 'Nu sunt fonduri suficiente pe card.',
    NETWORK_ERROR: 'Banca nu a putut fi contactată. Vă rugăm să încercați din nou.',
    GENERAL_ERROR: 'Plata a eșuat. Vă rugăm să încercați din nou.',
  },
};
