import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Keresés',
  placeholder: 'Ügyfelek, foglalások, számlák, oldalak…',
  nothing: 'Nincs találat',
  draft: 'Piszkozat',
  kinds: {
    screen: 'Oldalak',
    customer: 'Ügyfelek',
    appointment: 'Foglalások',
    invoice: 'Számlák',
    product: 'Termékek',
    lead: 'Érdeklődők',
  },
};
