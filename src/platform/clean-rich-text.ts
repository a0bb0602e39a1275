import sanitizeHtml from 'sanitize-html';
import { isHtml, linkSchemes, richTextTags } from '#core/rich-text.ts';

/** The one sanitiser: call it before storing what the editor wrote. Plain text and blanks pass through. */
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
