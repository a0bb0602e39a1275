import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import iconv from 'iconv-lite';
import PostalMime, { type Address, type Email } from 'postal-mime';
import { shortenReferences } from '../rules/answers.ts';
import type { Person, Recipients } from '../schemas.ts';
import { textOfHtml } from './foreign-html.ts';

export type MailFile = {
  name: string;
  contentType: string;
  contentId: string | null;
  content: Buffer;
};

export type ParsedMail = {
  fingerprint: string;
  messageId: string | null;
  inReplyTo: string | null;
  referenceIds: string[];
  from: Person;
  recipients: Recipients;
  subject: string;
  text: string;
  html: string | null;
  datedAt: string;
  files: MailFile[];
};

const longestText = 500_000;
const longestHtml = 5_000_000;
const mostPeople = 200;
const mostFiles = 200;

/** Never fails: what cannot be read as MIME is shown as it stands. */
export async function parseMail(source: Buffer, receivedAt: Date): Promise<ParsedMail> {
  const email = await readMime(withReadableHeaders(source));
  const html = email.html ? storable(email.html, longestHtml) : null;
  const text = storable(email.text ?? '', longestText).replaceAll('\r\n', '\n');
  const messageId = idsIn(email.messageId ?? '')[0] ?? null;
  const subject = line(email.subject, 1000);
  const written = new Date(email.date ?? '');
  // A forged date must not pin a message to the top of the list.
  const isLikely = written.getUTCFullYear() >= 1980 && +written <= +receivedAt + 3_600_000;
  return {
    fingerprint: messageId
      ? fingerprintOf(messageId, subject, written)
      : createHash('sha256').update(source.subarray(0, 16_384)).digest('base64url'),
    messageId,
    inReplyTo: idsIn(email.inReplyTo ?? '')[0] ?? null,
    referenceIds: shortenReferences(idsIn(email.references ?? '')),
    from: peopleOf(email.from && [email.from])[0] ?? { name: '', address: '' },
    recipients: {
      to: peopleOf(email.to),
      cc: peopleOf(email.cc),
      bcc: peopleOf(email.bcc),
      replyTo: peopleOf(email.replyTo),
    },
    subject,
    text: text.trim() || storable(textOfHtml(html ?? ''), longestText),
    html,
    datedAt: (isLikely ? written : receivedAt).toISOString(),
    files: email.attachments.slice(0, mostFiles).map((file, index) => {
      const contentId = line(file.contentId, 300).replaceAll(/^<|>$/g, '');
      const contentType = safeType(file.mimeType);
      const isShown = contentType.startsWith('image/') && html?.includes(`cid:${contentId}`);
      return {
        name: fileName(file.filename ?? '') || `${index + 1}.${extensionOf(contentType)}`,
        contentType,
        contentId: contentId && isShown ? contentId : null,
        content:
          file.content instanceof ArrayBuffer
            ? Buffer.from(file.content)
            : Buffer.from(file.content),
      };
    }),
  };
}

/** Knows a message again when its UID has changed. A Message-ID alone may be repeated. */
export function fingerprintOf(messageId: string, subject: string, date: Date): string {
  return createHash('sha256')
    .update(`${messageId} ${Math.floor(+date / 1000)} ${subject.replaceAll(/\s/g, '')}`)
    .digest('base64url');
}

export function fileName(name: string): string {
  // Direction marks can make a program's name read like a picture's.
  return line(
    name
      .replaceAll(/\p{Cf}/gu, '')
      .replaceAll(/[/\\]/g, '_')
      .slice(-200),
    200,
  );
}

export function safeType(type: string): string {
  return /^[\w.+-]{1,60}\/[\w.+-]{1,100}$/.test(type)
    ? type.toLowerCase()
    : 'application/octet-stream';
}

async function readMime(source: Buffer): Promise<Partial<Email> & Pick<Email, 'attachments'>> {
  const email = await PostalMime.parse(source).catch(() => undefined);
  if (email && (email.text || email.html || email.attachments.length > 0)) return email;
  const gap = /\r?\n\r?\n/.exec(source.toString('latin1', 0, 200_000));
  const headers =
    email ?? (await PostalMime.parse(source.subarray(0, gap?.index ?? 0)).catch(() => undefined));
  const body = gap ? source.subarray(gap.index + gap[0].length) : source;
  return {
    ...headers,
    text: decodeLoosely(body.subarray(0, longestText), source),
    attachments: [],
  };
}

/** Old programs write headers unencoded, in the character set of the text. */
function withReadableHeaders(source: Buffer): Buffer {
  const end = source.toString('latin1', 0, 200_000).search(/\n\r?\n/);
  const head = source.subarray(0, Math.max(end, 0));
  if (isUtf8(head)) return source;
  return Buffer.concat([Buffer.from(decodeLoosely(head, source)), source.subarray(head.length)]);
}

function decodeLoosely(bytes: Buffer, source: Buffer): string {
  // UTF-8 that was cut short may end within a character.
  const text = bytes.toString();
  if (isUtf8(bytes) || (bytes.length > 100_000 && !text.slice(0, -1).includes('\ufffd')))
    return text;
  const [, named = ''] =
    /charset="?(iso-8859-\d+|windows-125\d|koi8-[ru])/i.exec(
      source.toString('latin1', 0, 16_384),
    ) ?? [];
  return iconv.decode(bytes, iconv.encodingExists(named) ? named : 'win1252');
}

function extensionOf(contentType: string): string {
  const known: Record<string, string> = { 'message/rfc822': 'eml', 'text/calendar': 'ics' };
  return known[contentType] ?? /^image\/(\w+)/.exec(contentType)?.[1] ?? 'bin';
}

function peopleOf(addresses: Address[] = []): Person[] {
  return addresses
    .flatMap((entry) => entry.group ?? [entry])
    .slice(0, mostPeople)
    .map(({ name, address }) => ({
      name: line(name, 200),
      address: line(address, 254).toLowerCase(),
    }));
}

function idsIn(header: string): string[] {
  return header.match(/<[!-;=?-~]{1,500}>/g) ?? [];
}

function line(text: string | undefined, longest: number): string {
  return storable(text ?? '', longest)
    .replaceAll(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

/** Node reads Windows-1252 as Latin-1, which leaves control characters for € and the curly quotes. */
function storable(text: string, longest: number): string {
  return text
    .slice(0, longest)
    .replaceAll(/[\u0080-\u009f]+/g, (run) => iconv.decode(Buffer.from(run, 'latin1'), 'win1252'))
    .replaceAll('\0', '')
    .replaceAll(/\p{Surrogate}/gu, '\ufffd');
}
