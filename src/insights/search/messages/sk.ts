import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Hľadať',
  placeholder: 'Zákazníci, termíny, faktúry, obrazovky…',
  nothing: 'Nič sa nenašlo',
  draft: 'Koncept',
  kinds: {
    screen: 'Obrazovky',
    customer: 'Zákazníci',
    appointment: 'Termíny',
    invoice: 'Faktúry',
    product: 'Produkty',
    lead: 'Záujemcovia',
  },
};
