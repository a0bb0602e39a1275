import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Foglalási oldal',
  description: 'Itt foglalnak az ügyfelek, és itt állítható be a megjelenése.',
  off: 'A foglalási oldal ki van kapcsolva a cégbeállításokban.',
  saved: 'Foglalási oldal mentve',
  preview: 'Előnézet',
  logo: 'Logó',
  look: 'Cím, szín és szövegek',
  filling: 'A naptár kitöltése',
  legal: 'Jogi szövegek',
  share: {
    title: 'Megosztás',
    hint: 'A linket tegye ki a profiljaira, a QR-kódot az ajtóra.',
    qrCode: 'A link QR-kódja',
    copyLink: 'Link másolása',
    embed: 'Beágyazási kód',
    embedHint: 'Illessze be a weboldalába. A keret mérete követi az oldalét.',
    copyEmbed: 'Kód másolása',
    copied: 'Másolva',
  },
  fields: {
    slug: 'Cím',
    color: 'Szín',
    headline: 'Szlogen',
    welcome: 'Üdvözlő szöveg',
    confirmation: 'Foglalás után',
    terms: 'Általános szerződési feltételek',
    privacy: 'Adatkezelési tájékoztató',
    recommendTimes: 'Időpontok ajánlása',
    holdMinutes: 'A várólistás ajánlat tartási ideje',
  },
  hints: {
    slug: 'A link vége. A régi linkek és QR-kódok továbbra is működnek.',
    color: 'A világos színt sötétítjük, hogy olvasható legyen rajta a szöveg.',
    headline: 'A név alatt és a link előnézetében jelenik meg.',
    welcome: 'Az első képernyőn jelenik meg.',
    confirmation: 'Minden foglalásnál megjelenik: parkolás, mit kell hozni.',
    terms: 'Az ügyfelek a foglalással fogadják el.',
    privacy: 'Ott jelenik meg, ahol az ügyfelek megadják az adataikat.',
    recommendTimes:
      'Elöl állnak azok az időpontok, amelyek nem hagynak eladhatatlan rést. A többi is foglalható.',
    holdMinutes: 'Utána a következő megfelelő várakozó kapja meg.',
  },
};
