import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Export a súkromie',
  text: 'Vaše údaje patria vám: môžete si ich vziať aj vymazať.',
  columns: {
    score: 'Skóre',
    assignee: 'Zodpovedná osoba',
    followUp: 'Ďalší kontakt',
    permissionCategory: 'Skupina oprávnení',
    contactPerson: 'Kontaktná osoba',
    bankAccount: 'Bankový účet',
    paymentTerms: 'Platobné podmienky',
    firstValue: 'Hodnota pri vydaní',
    discount: 'Zľava',
    goodFor: 'Platí na',
    uses: 'Použitia',
    number: 'Číslo',
    kind: 'Typ',
    dueDate: 'Dátum splatnosti',
    net: 'Bez DPH',
    vat: 'DPH',
    gross: 'S DPH',
    items: 'Položky',
    value: 'Hodnota',
    probability: 'Pravdepodobnosť (%)',
  },
  visits: {
    title: 'Termíny',
    text: 'Termíny všetkých prevádzok, každá služba v jednom riadku. Ostatné zoznamy majú vlastné tlačidlo Exportovať.',
    from: 'Od',
    to: 'Do',
  },
  archive: {
    title: 'Celá firma',
    text: 'Jeden súbor ZIP so všetkými záznamami, správami a obrázkami. Heslá a kľúče v ňom nie sú.',
    action: 'Stiahnuť archív',
  },
  deletion: {
    title: 'Odstrániť firmu',
    text: 'Natrvalo sa odstránia všetci zákazníci, termíny, predaje a faktúry a všetci budú odhlásení. Zákon vám môže ukladať povinnosť uchovávať faktúry, preto si najprv stiahnite archív.',
    action: 'Odstrániť firmu…',
    name: 'Na potvrdenie napíšte „{{name}}“',
    password: 'Vaše heslo',
    confirm: 'Odstrániť všetko',
  },
};
