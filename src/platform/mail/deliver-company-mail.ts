import type { Runtime } from '#platform/runtime.ts';
import { deliverMail, type Mail } from './deliver-mail.ts';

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
    await deliverMail(runtime, id, mail);
  } catch (error) {
    runtime.logger.warn({ err: error, companyId, mailId: id }, 'mail failed');
    throw error;
  }
}
