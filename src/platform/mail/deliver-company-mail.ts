import type { Runtime } from '#platform/runtime.ts';
import type { Mail } from './deliver-mail.ts';
import { deliverManagedMail } from './managed-mail.ts';

/**
 * The one place where mail in a company's name meets a transport. Call it outside a transaction.
 * Codes and invitations are the installation's own mail, and go through `queueMail`.
 */
export async function deliverCompanyMail(
  runtime: Runtime,
  { companyId, id }: { companyId: string; id: string },
  mail: Mail,
): Promise<void> {
  try {
    await deliverManagedMail(runtime, { companyId, id }, mail);
  } catch (error) {
    runtime.logger.warn({ err: error, companyId, mailId: id }, 'mail failed');
    throw error;
  }
}
