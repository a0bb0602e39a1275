import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Údaje zákazníka',
  text: 'Odovzdajte zákazníkovi všetko, čo o ňom uchovávate, alebo to vymažte. Nájdete tu aj odstránených zákazníkov.',
  noMatch: 'Nenašiel sa žiadny zákazník.',
  deleted: 'Odstránený',
  download: 'Stiahnuť údaje',
  erase: 'Vymazať',
  question: 'Natrvalo vymazať zákazníka „{{name}}“?',
  consequence:
    'Jeho údaje, poznámky, fotky, správy a história zmien sa vymažú a nebude ich možné obnoviť. Návštevy a predaje zostanú bez mena. Na vystavených faktúrach meno a adresa odberateľa zostanú.',
  erased: 'Zákazník bol vymazaný',
  nobody: 'Vymazaný zákazník',
};
