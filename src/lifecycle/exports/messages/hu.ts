import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Exportálás és adatvédelem',
  text: 'Az adatai az Önéi: elviheti és törölheti őket.',
  columns: {
    score: 'Pontszám',
    assignee: 'Felelős',
    followUp: 'Következő megkeresés',
    permissionCategory: 'Jogosultsági kategória',
    contactPerson: 'Kapcsolattartó',
    bankAccount: 'Bankszámlaszám',
    paymentTerms: 'Fizetési feltételek',
    firstValue: 'Érték kiadáskor',
    discount: 'Kedvezmény',
    goodFor: 'Mire érvényes',
    uses: 'Felhasználások',
    number: 'Sorszám',
    kind: 'Típus',
    dueDate: 'Fizetési határidő',
    net: 'Nettó',
    vat: 'Áfa',
    gross: 'Bruttó',
    items: 'Tételek',
    value: 'Érték',
    probability: 'Valószínűség (%)',
  },
  visits: {
    title: 'Időpontok',
    text: 'Minden helyszín időpontjai, szolgáltatásonként egy sorban. A többi listának saját Exportálás gombja van.',
    from: 'Ettől',
    to: 'Eddig',
  },
  archive: {
    title: 'A teljes cég',
    text: 'Egyetlen ZIP-fájl minden adattal, üzenettel és képpel. A jelszavak és kulcsok kimaradnak.',
    action: 'Archívum letöltése',
  },
  deletion: {
    title: 'A cég törlése',
    text: 'Véglegesen töröl minden ügyfelet, időpontot, eladást és számlát, és mindenkit kijelentkeztet. A számlákat jogszabály szerint meg kell őriznie, ezért előbb töltse le az archívumot.',
    action: 'Cég törlése…',
    name: 'Megerősítésül írja be: „{{name}}”',
    password: 'Az Ön jelszava',
    confirm: 'Minden törlése',
  },
};
