import { fold } from '#core/text.ts';

/** Without I, L, O and U, which are misread. */
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Sixty random bits, in three groups. */
export function newCode(): string {
  const letters = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
    alphabet.charAt(byte % 32),
  );
  return [0, 4, 8].map((from) => letters.slice(from, from + 4).join('')).join('-');
}

/** What codes are compared by, so that case, dashes and an O for a 0 do not matter. */
export function codeKey(code: string): string {
  return fold(code)
    .toUpperCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll(/[IL]/g, '1');
}
