import { defaultLanguage, type Language, languages } from './languages.ts';

export type CountryDefaults = { timeZone: string; currency: string; vatRate: number };

/** The main zone, the currency and the standard VAT rate. They are only proposed. */
const countries: Record<string, [timeZone: string, currency: string, vatRate: number]> = {
  AE: ['Asia/Dubai', 'aed', 5],
  AL: ['Europe/Tirane', 'all', 20],
  AT: ['Europe/Vienna', 'eur', 20],
  AU: ['Australia/Sydney', 'aud', 10],
  BA: ['Europe/Sarajevo', 'bam', 17],
  BE: ['Europe/Brussels', 'eur', 21],
  BG: ['Europe/Sofia', 'eur', 20],
  CA: ['America/Toronto', 'cad', 5],
  CH: ['Europe/Zurich', 'chf', 8.1],
  CY: ['Asia/Nicosia', 'eur', 19],
  CZ: ['Europe/Prague', 'czk', 21],
  DE: ['Europe/Berlin', 'eur', 19],
  DK: ['Europe/Copenhagen', 'dkk', 25],
  EE: ['Europe/Tallinn', 'eur', 24],
  ES: ['Europe/Madrid', 'eur', 21],
  FI: ['Europe/Helsinki', 'eur', 25.5],
  FR: ['Europe/Paris', 'eur', 20],
  GB: ['Europe/London', 'gbp', 20],
  GR: ['Europe/Athens', 'eur', 24],
  HR: ['Europe/Zagreb', 'eur', 25],
  HU: ['Europe/Budapest', 'huf', 27],
  IE: ['Europe/Dublin', 'eur', 23],
  IS: ['Atlantic/Reykjavik', 'isk', 24],
  IT: ['Europe/Rome', 'eur', 22],
  JP: ['Asia/Tokyo', 'jpy', 10],
  LT: ['Europe/Vilnius', 'eur', 21],
  LU: ['Europe/Luxembourg', 'eur', 17],
  LV: ['Europe/Riga', 'eur', 21],
  MD: ['Europe/Chisinau', 'mdl', 20],
  ME: ['Europe/Podgorica', 'eur', 21],
  MK: ['Europe/Skopje', 'mkd', 18],
  MT: ['Europe/Malta', 'eur', 18],
  NL: ['Europe/Amsterdam', 'eur', 21],
  NO: ['Europe/Oslo', 'nok', 25],
  NZ: ['Pacific/Auckland', 'nzd', 15],
  PL: ['Europe/Warsaw', 'pln', 23],
  PT: ['Europe/Lisbon', 'eur', 23],
  RO: ['Europe/Bucharest', 'ron', 21],
  RS: ['Europe/Belgrade', 'rsd', 20],
  SE: ['Europe/Stockholm', 'sek', 25],
  SI: ['Europe/Ljubljana', 'eur', 22],
  SK: ['Europe/Bratislava', 'eur', 23],
  TR: ['Europe/Istanbul', 'try', 20],
  UA: ['Europe/Kyiv', 'uah', 20],
  US: ['America/New_York', 'usd', 0],
  ZA: ['Africa/Johannesburg', 'zar', 15],
};

/** In a country with several zones, the browser's own is the better guess if it could be one of them. */
const otherZones: Record<string, RegExp> = {
  AU: /^Australia\//,
  CA: /^America\//,
  ES: /^Atlantic\/Canary$/,
  PT: /^Atlantic\/(Azores|Madeira)$/,
  US: /^America\/|^Pacific\/Honolulu$/,
};

export function defaultsOf(country: string, ownZone: string): CountryDefaults | undefined {
  const row = countries[country];
  if (!row) return undefined;
  const [mainZone, currency, vatRate] = row;
  return { timeZone: otherZones[country]?.test(ownZone) ? ownZone : mainZone, currency, vatRate };
}

export function currencyOf(country: string): string | undefined {
  return countries[country]?.[1];
}

const borrowedLanguages: Record<string, Language> = {
  AT: 'de-DE',
  CH: 'de-DE',
  LI: 'de-DE',
  LU: 'fr-FR',
  MC: 'fr-FR',
  MD: 'ro-RO',
  SM: 'it-IT',
};

export function languageOf(country: string): Language {
  return (
    languages.find((language) => language.endsWith(`-${country}`)) ??
    borrowedLanguages[country] ??
    defaultLanguage
  );
}
