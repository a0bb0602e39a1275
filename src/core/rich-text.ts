// Rich text is HTML that starts with a block, as the editor writes it. Anything else is plain text.
import { escapeHtml } from './text.ts';

/** All the markup that rich text may hold. Of attributes, only a link's address is kept. */
export const richTextTags = [
  'p',
  'h2',
  'h3',
  'ul',
  'ol',
  'li',
  'blockquote',
  'br',
  'strong',
  'em',
  'u',
  's',
  'a',
] as const;
export const linkSchemes = ['http', 'https', 'mailto', 'tel'];

const namedEntities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

export function isHtml(text: string): boolean {
  return /^<(p|h2|h3|ul|ol|blockquote)[\s>]/.test(text);
}

/** Plain text becomes paragraphs, and HTML is left as it is: this does not sanitise. */
export function toHtml(text: string): string {
  if (isHtml(text) || text === '') return text;
  return text
    .split(/(?:\r?\n){2,}/)
    .map((paragraph) => `<p>${escapeHtml(paragraph).replaceAll(/\r?\n/g, '<br>')}</p>`)
    .join('');
}

/** For sanitised rich text, where no markup can be shown. A link's address follows its words. */
export function toPlainText(text: string): string {
  if (!isHtml(text)) return text;
  return text
    .replaceAll(/<a href="([^"]*)">([^<]*)<\/a>/g, (_link, url: string, words: string) =>
      url.endsWith(words) ? words : `${words} (${url})`,
    )
    .replaceAll('<li>', '- ')
    .replaceAll(/(?:<\/p>)?<\/li>|<br ?\/?>|<\/[uo]l>/g, '\n')
    .replaceAll(/<\/(?:p|h2|h3)>/g, '\n\n')
    .replaceAll(/<[^<>]*>/g, '')
    .replaceAll(/&(?:#(\d{1,4})|(\w+));/g, (entity, code?: string, name?: string) =>
      code ? String.fromCharCode(Number(code)) : (namedEntities[name ?? ''] ?? entity),
    )
    .replaceAll(/\n{3,}/g, '\n\n')
    .trim();
}
