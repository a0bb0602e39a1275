// HTML that strangers wrote. The frame's sandbox and policy stand behind this, should it miss anything.
import sanitizeHtml from 'sanitize-html';
import { linkSchemes } from '#core/rich-text.ts';
import { paragraphsOf } from '../rules/answers.ts';

type Options = {
  remoteImages: boolean;
  /** The address of a picture that came with the message. Without this, `cid:` stays. */
  pictureOf?: (contentId: string) => string | undefined;
};

const layout = 'style class dir lang title align valign width height bgcolor color border';
const mostTags = 50_000;
const deepest = 500;

class TooIntricate extends Error {}

/** What is too intricate to clean is given as its text. */
export function cleanForeignHtml(html: string, { remoteImages, pictureOf }: Options): string {
  function sourceOf(source = ''): string | undefined {
    if (/^cid:/i.test(source)) return pictureOf ? pictureOf(source.slice(4)) : source;
    if (/^data:image\/(png|jpeg|gif|webp)[;,]/i.test(source)) return source;
    return remoteImages && /^https?:\/\//i.test(source) ? source : undefined;
  }

  const clean = sanitiseWithinLimits(html, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'img', 'font', 'center', 'style'],
    // A style sheet can reach only the frame, whose policy lets it load nothing.
    allowVulnerableTags: true,
    nonTextTags: ['script', 'textarea', 'option', 'title', 'xmp'],
    allowedAttributes: {
      '*': layout.split(' '),
      a: ['href', 'target', 'rel'],
      img: ['src', 'alt'],
      font: ['face', 'size'],
      table: ['cellpadding', 'cellspacing'],
      td: ['colspan', 'rowspan'],
      th: ['colspan', 'rowspan'],
    },
    allowedSchemes: linkSchemes,
    allowedSchemesByTag: { img: ['http', 'https', 'data', 'cid'] },
    allowProtocolRelative: false,
    parseStyleAttributes: false,
    nestingLimit: 200,
    transformTags: {
      body: 'div',
      a: (tagName, { href = '', ...rest }) => ({
        tagName,
        // A relative link would lead into the app.
        attribs: /^\s*[a-z]+:/i.test(href)
          ? { ...rest, href, target: '_blank', rel: 'noopener noreferrer' }
          : rest,
      }),
      img(tagName, { src, ...rest }) {
        const source = sourceOf(src?.trim());
        return { tagName, attribs: source ? { ...rest, src: source } : rest };
      },
    },
  });
  return clean ?? paragraphsOf(textOfHtml(html));
}

export function hasRemoteImages(html: string): boolean {
  return /(?:\bsrc\s{0,9}=|url\()[\s"']{0,9}https?:/i.test(html);
}

export function textOfHtml(html: string): string {
  const spaced = html
    .replaceAll(/<(?:br|hr|\/(?:p|div|tr|li|dt|dd|h\d|blockquote|pre|caption))\b/gi, '\n$&')
    .replaceAll(/<(?:t[dh]|p|div|li|table|h\d|blockquote)\b/gi, ' $&');
  const options = { allowedTags: [], nonTextTags: ['script', 'style', 'title'] };
  const text =
    sanitiseWithinLimits(spaced, options) ??
    sanitizeHtml(spaced.replaceAll(/<(?:style|script)\b[^<]*|<[^<>]*>?/gi, ''), options);
  return text
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll(/[^\S\n]+/g, ' ')
    .replaceAll(/ ?\n ?/g, '\n')
    .replaceAll(/\n{3,}/g, '\n\n')
    .trim();
}

/** The parser's time grows with the square of the depth, so one message could stall the whole process. */
function sanitiseWithinLimits(html: string, options: sanitizeHtml.IOptions): string | undefined {
  if (html.split('<', mostTags + 1).length > mostTags) return undefined;
  let depth = 0;
  try {
    return sanitizeHtml(html, {
      ...options,
      onOpenTag() {
        depth += 1;
        if (depth > deepest) throw new TooIntricate();
      },
      onCloseTag() {
        depth -= 1;
      },
    });
  } catch (error) {
    if (error instanceof TooIntricate) return undefined;
    throw error;
  }
}
