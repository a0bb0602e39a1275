import { fold } from '#core/text.ts';

export type NameParts = { full?: string; first?: string; middle?: string; last?: string };

export function nameWords(name: string): string[] {
  return fold(name)
    .split(/[\s,.]+/)
    .filter(Boolean);
}

/** The same for a name in either order. */
export function nameKey(name: string): string {
  return nameWords(name).toSorted().join(' ');
}

/** In several languages one word means both the name and a part of it. Beside the other part, it is the part. */
export function wholeName(
  { full, first, middle, last }: NameParts,
  isFamilyFirst: boolean,
): string {
  const words = nameWords(full ?? '');
  const holdsParts = nameWords(`${first ?? ''} ${last ?? ''}`).every((word) =>
    words.includes(word),
  );
  if (full && (holdsParts || (first && last))) return full;
  const [given, family] = [first ?? full, last ?? (first && full)];
  return (isFamilyFirst ? [family, given, middle] : [given, middle, family])
    .filter(Boolean)
    .join(' ');
}
