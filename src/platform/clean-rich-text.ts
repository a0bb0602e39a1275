import sanitizeHtml from 'sanitize-html';
import { isHtml, linkSchemes, richTextTags } from '#core/rich-text.ts';

/**
 * The one sanitiser: call it before storing what the editor wrote. Plain text and blanks pass through.
 * It can lengthen the text, so the schema of an answer must not repeat the field's limit.
 */
export function cleanRichText<Text extends string | null | undefined>(text: Text): Text | string {
  if (typeof text !== 'string' || !isHtml(text)) return text;
  return sanitizeHtml(text, {
    allowedTags: [...richTextTags],
    allowedAttributes: { a: ['href'] },
    allowedSchemes: linkSchemes,
    allowProtocolRelative: false,
    transformTags: { b: 'strong', i: 'em' },
  });
}
