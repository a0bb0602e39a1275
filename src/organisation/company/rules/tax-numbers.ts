/** The prefixes that VIES knows. Greece is EL there, and Northern Ireland XI. */
export const viesCountries =
  'AT BE BG CY CZ DE DK EE EL ES FI FR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK XI'.split(' ');

export function isoCountryOf(vatCountry: string): string {
  return { EL: 'GR', XI: 'GB' }[vatCountry] ?? vatCountry;
}

export function vatCountryOf(country: string): string | null {
  const code = country === 'GR' ? 'EL' : country;
  return viesCountries.includes(code) ? code : null;
}

/** People often type the country's prefix too. A French number may itself begin with two letters. */
export function withoutPrefix(vatCountry: string, vatNumber: string): string {
  const isWholeFrench = vatCountry === 'FR' && vatNumber.length === 11;
  return vatNumber.startsWith(vatCountry) && !isWholeFrench ? vatNumber.slice(2) : vatNumber;
}

const checkWeights = [9, 7, 3, 1, 9, 7, 3, 1];

/** Eight digits that end in a check digit, the VAT code and the county: `12892312-2-42`. */
export function isHungarianTaxNumber(text: string): boolean {
  if (!/^\d{8}-[1-5]-\d\d$/.test(text)) return false;
  return (
    checkWeights.reduce((sum, weight, index) => sum + weight * Number(text[index]), 0) % 10 === 0
  );
}
