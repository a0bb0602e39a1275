import { isSame, unique } from '#core/collections.ts';
import { brokenKeywords } from '#messaging/templates/rules/keywords.ts';

function found(text: string, pattern: RegExp): string[] {
  return text.match(pattern) ?? [];
}

function keywordsIn(text: string): string[] {
  return unique(
    found(text, /\{\{[^{}]*\}\}/g).map((keyword) => keyword.replaceAll(' ', '')),
  ).toSorted();
}

/** What a new text has in braces that it may not use. */
export function strayKeywords(text: string, allowed: readonly string[]): string[] {
  const unknown = keywordsIn(text).filter((keyword) => !allowed.includes(keyword.slice(2, -2)));
  return [...unknown, ...brokenKeywords(text)];
}

/**
 * What a rewrite has damaged, in words for the model. Both texts are sanitised.
 * A translation keeps every tag. Another rewrite may join or drop paragraphs, and keeps each link and kind of formatting.
 */
export function damage(
  before: string,
  after: string,
  keep: 'everyTag' | 'formatting',
): string | null {
  const keywords = keywordsIn(before);
  if (
    !isSame(keywords, keywordsIn(after)) ||
    brokenKeywords(after).length > brokenKeywords(before).length
  )
    return `It must hold these keywords, unchanged, and no others: ${keywords.join(' ') || 'none'}`;

  function tagsIn(text: string): string[] {
    // Sorted, because word order differs between languages.
    const tags = found(text, /<[a-z][^<>]*>/g).toSorted();
    return keep === 'everyTag' ? tags : unique(tags).filter((tag) => !/^<(p|br)\b/.test(tag));
  }
  if (isSame(tagsIn(before), tagsIn(after))) return null;
  return `It must hold these tags, unchanged, and no others: ${tagsIn(before).join('') || 'none but <p>'}`;
}
