import { invalidField, notFound } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  attachmentMegabytes,
  type ByAttachment,
  mostAttachments,
  type WholeMail,
} from '../schemas.ts';
import { lockDraft, saveDraft } from './drafts.ts';
import { fileName, safeType } from './parse-mail.ts';
import { readMail } from './read-mail.ts';
import { storeFiles } from './stored-mail.ts';

/** The large providers bounce a whole message for one of these. */
const programs = /\.(exe|com|scr|pif|bat|cmd|msi|dll|cpl|hta|jar|js|jse|vbs|vbe|wsf|ps1|lnk|apk)$/i;

export async function attachFile(
  scope: Scope,
  { id, file }: { id: string; file: File },
): Promise<WholeMail> {
  const [draft, account] = await lockDraft(scope, id);
  const name = fileName(file.name) || 'file';
  if (programs.test(name)) throw invalidField('file', 'mailFileProgram');
  refuseTooMuch('file', [...(await readMail(scope, { id })).attachments, file]);
  const content = Buffer.from(await file.arrayBuffer());
  await storeFiles(scope, id, [
    { name, content, contentType: safeType(file.type), contentId: null },
  ]);
  await saveDraft(scope, draft, account, {});
  return readMail(scope, { id });
}

export async function detachFile(
  scope: Scope,
  { id, attachmentId }: ByAttachment,
): Promise<WholeMail> {
  const [draft, account] = await lockDraft(scope, id);
  await scope.db
    .deleteFrom('mailAttachments')
    .where('mailId', '=', id)
    .where('id', '=', attachmentId)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
  await saveDraft(scope, draft, account, {});
  return readMail(scope, { id });
}

export function refuseTooMuch(field: string, files: Array<{ size: number }>): void {
  if (files.length > mostAttachments)
    throw invalidField(field, 'mailFileCount', { maximum: mostAttachments });
  if (files.reduce((sum, { size }) => sum + size, 0) > attachmentMegabytes * 1024 * 1024)
    throw invalidField(field, 'mailFileTooLarge', { megabytes: attachmentMegabytes });
}
