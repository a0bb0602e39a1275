import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Egy ügyfél adatai',
  text: 'Adja át az ügyfélnek a róla tárolt összes adatot, vagy törölje véglegesen. Itt a törölt ügyfelek is megtalálhatók.',
  noMatch: 'Nincs ilyen ügyfél.',
  deleted: 'Törölt',
  download: 'Adatok letöltése',
  erase: 'Végleges törlés',
  question: 'Véglegesen törli őt: {{name}}?',
  consequence:
    'Az adatai, feljegyzései, fotói, üzenetei és módosítási előzményei visszaállíthatatlanul törlődnek. A látogatások és eladások név nélkül megmaradnak. A kiállított számlákon megmarad a vevő neve és címe.',
  erased: 'Az ügyfél véglegesen törölve',
  nobody: 'Törölt ügyfél',
};
