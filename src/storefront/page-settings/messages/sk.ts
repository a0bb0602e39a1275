import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Rezervačná stránka',
  description: 'Kde si zákazníci rezervujú termíny a ako to tam vyzerá.',
  off: 'Rezervačná stránka je vypnutá v nastaveniach firmy.',
  saved: 'Rezervačná stránka bola uložená',
  preview: 'Náhľad',
  logo: 'Logo',
  look: 'Adresa, farba a texty',
  filling: 'Zapĺňanie kalendára',
  legal: 'Právne texty',
  share: {
    title: 'Zdieľanie',
    hint: 'Odkaz dajte do svojich profilov a QR kód na dvere.',
    qrCode: 'QR kód odkazu',
    copyLink: 'Kopírovať odkaz',
    embed: 'Kód na vloženie',
    embedHint: 'Vložte ho na svoj web. Rám sa zväčšuje a zmenšuje podľa stránky.',
    copyEmbed: 'Kopírovať kód',
    copied: 'Skopírované',
  },
  fields: {
    slug: 'Adresa',
    color: 'Farba',
    headline: 'Titulok',
    welcome: 'Uvítací text',
    confirmation: 'Po rezervácii',
    terms: 'Obchodné podmienky',
    privacy: 'Ochrana osobných údajov',
    recommendTimes: 'Odporúčať časy',
    holdMinutes: 'Podržať ponuku z čakacej listiny',
  },
  hints: {
    slug: 'Koniec odkazu. Staré odkazy a QR kódy fungujú ďalej.',
    color: 'Svetlá farba sa stmaví, aby bol text na nej čitateľný.',
    headline: 'Je pod vaším názvom a v náhľade odkazu.',
    welcome: 'Zobrazí sa na prvej obrazovke.',
    confirmation: 'Zobrazí sa pri každej rezervácii: parkovanie, čo si priniesť.',
    terms: 'Zákazníci ich prijímajú rezerváciou.',
    privacy: 'Zobrazí sa všade, kde zákazníci zadávajú svoje údaje.',
    recommendTimes:
      'Ako prvé sa ponúknu časy, ktoré nenechajú nevyužiteľnú medzeru. Ostatné zostanú dostupné.',
    holdMinutes: 'Potom ju dostane ďalší, komu vyhovuje.',
  },
};
