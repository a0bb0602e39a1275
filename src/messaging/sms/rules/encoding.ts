const basic = new Set(
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 \n\r@£$¥èéùìòÇØøÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ!"#¤%&\'()*+,-./:;<=>?¡ÄÖÑÜ§¿äöñüà',
);
/** Each takes two septets. */
const extended = new Set('\f^{}\\[~]|€');

const nearest: Record<string, string> = {
  ő: 'ö',
  Ő: 'Ö',
  ű: 'ü',
  Ű: 'Ü',
  œ: 'oe',
  Œ: 'OE',
  ł: 'l',
  Ł: 'L',
  đ: 'd',
  Đ: 'D',
  '‘': "'",
  '’': "'",
  '‚': "'",
  '`': "'",
  '“': '"',
  '”': '"',
  '„': '"',
  '«': '"',
  '»': '"',
  '–': '-',
  '—': '-',
  '·': '-',
  '•': '-',
  '\t': ' ',
};

export type SmsSize = { encoding: 'gsm7' | 'ucs2'; length: number; segments: number };

/** `length` is in septets or UTF-16 units. A character that takes two never straddles segments. */
export function measureSms(text: string): SmsSize {
  const characters = Array.from(text);
  const isGsm = characters.every(isGsm7);
  const widths = characters.map((character) =>
    isGsm && extended.has(character) ? 2 : character.length,
  );
  const length = widths.reduce((sum, width) => sum + width, 0);
  const [whole, part] = isGsm ? [160, 153] : [70, 67];
  let segments = length > 0 ? 1 : 0;
  let used = 0;
  for (const width of length > whole ? widths : []) {
    used += width;
    if (used > part) [segments, used] = [segments + 1, width];
  }
  return { encoding: isGsm ? 'gsm7' : 'ucs2', length, segments };
}

/**
 * The nearest text in the cheaper alphabet. A sign with no likeness, such as an emoji, is dropped.
 * A text that would lose a letter, as a name in Cyrillic would, stays as it is.
 */
export function toGsm7(text: string): string {
  const characters = Array.from(text.normalize());
  const converted = characters.map((character) =>
    isGsm7(character)
      ? character
      : (nearest[character] ?? Array.from(character.normalize('NFKD')).filter(isGsm7).join('')),
  );
  const losesLetter = characters.some(
    (character, index) => !converted[index] && /\p{L}/u.test(character),
  );
  return losesLetter ? text : converted.join('');
}

function isGsm7(character: string): boolean {
  return basic.has(character) || extended.has(character);
}
