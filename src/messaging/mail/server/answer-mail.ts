import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatWall } from '#core/time/format.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { companyZone } from '#organisation/locations/server/today.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { mailMessages } from '../messages/all.ts';
import {
  answerRecipients,
  answerReferences,
  answerSubject,
  nameAndAddress,
  paragraphsOf,
} from '../rules/answers.ts';
import type { Answer, WholeMail } from '../schemas.ts';
import { insertBlank, signatureOf, writeContent } from './drafts.ts';
import { cleanForeignHtml } from './foreign-html.ts';
import { readMail } from './read-mail.ts';
import { lockMail, peopleIn, readFiles, storeFiles } from './stored-mail.ts';

const translator = createTranslator(mailMessages);
const longestQuote = 20_000;

/** Starts a blank draft. A reply quotes the text, and a forward carries the whole message with its files. */
export async function answerMail(scope: Scope, { id, kind }: Answer): Promise<WholeMail> {
  const [original, account] = await lockMail(scope, id);
  const isForward = kind === 'forward';
  if (isForward && !original.isComplete)
    throw new AppError('MAIL_REFUSED', { reason: 'incomplete' });
  const people = peopleIn(original);
  const language = (await readCompany(scope)).defaultLanguage;
  const wall = formatInZone(await companyZone(scope), epochMinute(original.datedAt));
  const heading = paragraphsOf(
    translator(language)(isForward ? 'forwardHeading' : 'replyHeading', {
      date: formatWall(wall, 'longDateTime', language),
      from: nameAndAddress(people.from),
      to: people.to.map(nameAndAddress).join(', '),
      subject: original.subject,
    }),
  );
  const signature = signatureOf(account);
  const referenceIds = answerReferences(original);

  const draft = await insertBlank(
    scope,
    account,
    isForward
      ? {
          referenceIds,
          draftContent: signature,
          forwardedHtml: `${heading}${
            original.html
              ? cleanForeignHtml(original.html, { remoteImages: true })
              : paragraphsOf(original.text)
          }`,
        }
      : {
          referenceIds,
          inReplyTo: original.messageId,
          answersId: id,
          draftContent: `${signature || '<p></p>'}${heading}<blockquote>${paragraphsOf(original.text.slice(0, longestQuote))}</blockquote>`,
        },
    answerRecipients(kind, people, account.email),
  );
  if (isForward) await storeFiles(scope, draft.id, await readFiles(scope, id));
  await writeContent(scope, draft, account, {
    subject: answerSubject(kind, original.subject.slice(0, 990)),
  });
  return readMail(scope, draft);
}
