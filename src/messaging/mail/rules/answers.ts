import { unique } from '#core/collections.ts';
import { escapeHtml } from '#core/text.ts';
import type { AnswerKind, Person, Recipients } from '../schemas.ts';

const mostReferences = 20;

export function answerSubject(kind: AnswerKind, subject: string): string {
  if (kind === 'forward') return /^fwd?:/i.test(subject) ? subject : `Fwd: ${subject}`;
  return /^re:/i.test(subject) ? subject : `Re: ${subject}`;
}

/** An answer to our own message goes to those whom it went to. */
export function answerRecipients(
  kind: AnswerKind,
  original: Recipients & { from: Person },
  ownAddress: string,
): Pick<Recipients, 'to' | 'cc'> {
  if (kind === 'forward') return { to: [], cc: [] };
  const asked = original.replyTo.length > 0 ? original.replyTo : [original.from];
  const isOwn = asked.every(({ address }) => address === ownAddress);
  const to = once(isOwn ? original.to : asked);
  const taken = [ownAddress, ...to.map(({ address }) => address)];
  const others = kind === 'replyAll' ? once([...original.to, ...original.cc]) : [];
  return { to, cc: others.filter(({ address }) => !taken.includes(address)) };
}

/** The thread's first message and its latest ones, as RFC 5322 and 5537 have it. */
export function answerReferences(original: {
  messageId: string | null;
  inReplyTo: string | null;
  referenceIds: string[];
}): string[] {
  const earlier = original.referenceIds.length > 0 ? original.referenceIds : [original.inReplyTo];
  return shortenReferences([...earlier, original.messageId].filter((id) => id !== null));
}

export function shortenReferences(ids: string[]): string[] {
  return unique([...ids.slice(0, 1), ...ids.slice(1 - mostReferences)]);
}

/** Unlike `toHtml`, this takes text that looks like markup as text. */
export function paragraphsOf(text: string): string {
  return text
    .trim()
    .split(/\n{2,}/)
    .map((paragraph) => `<p>${escapeHtml(paragraph).replaceAll('\n', '<br>')}</p>`)
    .join('');
}

export function nameAndAddress({ name, address }: Person): string {
  return name && address ? `${name} <${address}>` : name || address;
}

function once(people: Person[]): Person[] {
  return people.filter(
    ({ address }, index) =>
      address !== '' && people.findIndex((other) => other.address === address) === index,
  );
}
