import type { Runtime } from '#platform/runtime.ts';
import { deliverByAccount, type Mail } from './deliver-mail.ts';
import { deliverManagedMail } from './managed-mail.ts';

/**
 * The one place where mail in a company's name meets a transport: its own account if it chose
 * one, and otherwise the operator's managed service. Call it outside a transaction.
 * Codes and invitations are the installation's own mail, and go through `queueMail`.
 */
export async function deliverCompanyMail(
  runtime: Runtime,
  { companyId, id }: { companyId: string; id: string },
  mail: Mail,
): Promise<void> {
  try {
    const account = await runtime.findSendingAccount(runtime, companyId);
    if (account) await deliverByAccount(runtime.settings, account, id, mail);
    else await deliverManagedMail(runtime, { companyId, id }, mail);
  } catch (error) {
    runtime.logger.warn({ err: error, companyId, mailId: id }, 'mail failed');
    throw error;
  }
}
