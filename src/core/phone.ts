import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** E.164 from any spelling. A national spelling is read as a number of `country`. */
export function normalisePhone(text: string, country: string | null): string | null {
  const defaultCountry = country !== null && isSupportedCountry(country) ? country : undefined;
  const phone = parsePhoneNumberFromString(text, { defaultCountry, extract: false });
  return phone?.isPossible() && phone.ext === undefined ? phone.number : null;
}

export function formatPhone(phone: string): string {
  return parsePhoneNumberFromString(phone)?.formatInternational() ?? phone;
}

/** The digits of a number as it is dialled from abroad and at home. */
export function phoneSpellings(phone: string): string[] {
  const national = parsePhoneNumberFromString(phone)?.formatNational() ?? '';
  return [`00${phone}`, national].map((spelling) => spelling.replaceAll(/\D/g, ''));
}
