import { AppError } from '#core/errors.ts';
import {
  largestMessageBytes,
  problemOf,
  serverFailure,
  withImap,
} from '#messaging/mail-accounts/server/connections.ts';
import {
  loadAccount,
  refuseDisconnected,
  serverOf,
} from '#messaging/mail-accounts/server/read-accounts.ts';
import { inCompany } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { paragraphsOf } from '../rules/answers.ts';
import type { WholeMail } from '../schemas.ts';
import { parseMail } from './parse-mail.ts';
import { readMail } from './read-mail.ts';
import {
  announceMail,
  contentColumns,
  foldersOf,
  loadMail,
  lockMail,
  storeCorrespondents,
  storeFiles,
} from './stored-mail.ts';

/** A sync takes only the beginning of a large message. The rest comes when someone opens it. */
export async function fetchWhole(
  runtime: Runtime,
  { id }: { id: string },
  staff: Staff,
): Promise<WholeMail> {
  const { mail, account, folders } = await inCompany(
    runtime,
    staff.companyId,
    staff,
    async (scope) => {
      const found = await loadMail(scope, id);
      return {
        mail: found,
        account: await loadAccount(scope, found.accountId),
        folders: await foldersOf(scope, found.accountId),
      };
    },
  );
  if (mail.isComplete)
    return inCompany(runtime, staff.companyId, staff, (scope) => readMail(scope, { id }));
  refuseDisconnected(account);
  const folder = folders.find((candidate) => candidate.id === mail.serverFolderId);
  const source = await withImap(
    runtime.settings,
    serverOf(runtime, account, 'imap'),
    async (imap) => {
      if (!folder?.path || !mail.uid) return undefined;
      const { uidValidity } = await imap.mailboxOpen(folder.path, { readOnly: true });
      if (String(uidValidity) !== folder.uidValidity) return undefined;
      const query = { size: true, source: { maxLength: largestMessageBytes } };
      const found = await imap.fetchOne(String(mail.uid), query, { uid: true });
      return found && (found.size ?? 0) <= largestMessageBytes ? found.source : undefined;
    },
  ).catch((error: unknown) => {
    throw serverFailure('imap', problemOf(error));
  });
  if (!source) throw new AppError('MAIL_REFUSED', { reason: 'incomplete' });

  const parsed = await parseMail(source, new Date(mail.datedAt));
  return inCompany(runtime, staff.companyId, staff, async (scope) => {
    const [current] = await lockMail(scope, id);
    if (!current.isComplete) {
      await scope.db
        .updateTable('mailMessages')
        .set({
          ...contentColumns(parsed),
          isComplete: true,
          hasAttachments: parsed.files.some(({ contentId }) => !contentId),
          draftContent: current.status === 'draft' ? paragraphsOf(parsed.text) : null,
        })
        .where('id', '=', id)
        .execute();
      await storeFiles(scope, id, parsed.files);
      await storeCorrespondents(scope, account.email, [{ ...parsed, id }]);
      await announceMail(scope, 'UPDATE', [id]);
    }
    return readMail(scope, { id });
  });
}
