import {
  isSupportedCountry,
  parsePhoneNumberFromString,
  type PhoneNumber,
} from 'libphonenumber-js/max';
import { normalisePhone } from '#core/phone.ts';
import type { Readings } from './readings.ts';

export const phoneStyles = ['national', 'international'] as const;
export type PhoneStyle = (typeof phoneStyles)[number];

/** A spreadsheet drops a leading zero as readily as a plus, so bare digits are tried with each. */
export function readPhoneNumber(
  cell: string,
  country: string | null,
): Readings<PhoneStyle, string> | null {
  const text = cell
    .replace(/^(tel:|')/, '')
    .replace(/^(\d+)[.,]0$/, '$1')
    .replaceAll(/[‐-―]/g, '-');
  const digits = text.replaceAll(/\D/g, '');
  if (/[^\d\s+()./-]/.test(text)) return null;
  const asTyped = (): string | undefined => normalisePhone(text, country) ?? undefined;
  if (/^\(?[+0]/.test(text)) return only(asTyped());

  const defaultCountry = country !== null && isSupportedCountry(country) ? country : undefined;
  const valid = (spelling: string): PhoneNumber | undefined => {
    const phone = parsePhoneNumberFromString(spelling, { defaultCountry, extract: false });
    return phone?.isValid() ? phone : undefined;
  };
  const home = valid(digits) ?? valid(`0${digits}`);
  if (home?.number === `+${digits}`) return only(home.number);
  const abroad = valid(`+${digits}`);
  if (!home || !abroad) return only(home?.number ?? abroad?.number ?? asTyped());
  const isAsDialled = home.formatNational().replaceAll(/\D/g, '') === digits;
  return {
    values: { national: home.number, international: abroad.number },
    usual: isAsDialled ? 'national' : undefined,
  };
}

function only(number: string | undefined): Readings<PhoneStyle, string> | null {
  return number === undefined ? null : { values: { national: number, international: number } };
}
