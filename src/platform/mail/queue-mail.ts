import { z } from 'zod';
import type { JobOrigin } from '#platform/jobs/job-queue.ts';
import { defineJob } from '#platform/jobs/job.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Installation } from '#platform/runtime.ts';
import { deliverCompanyMail } from './deliver-company-mail.ts';
import { deliverMail, type Mail, mailSchema } from './deliver-mail.ts';
import { UnansweredMail } from './smtp.ts';

const queuedSchema = mailSchema.extend({ inCompanyName: z.boolean().optional() });

export const sendMailJob = defineJob({
  name: 'send-mail',
  // Sealed, because messages hold codes and private links.
  payload: z.string(),
  async run({ runtime, jobId, companyId }, sealed): Promise<void> {
    const { inCompanyName, ...mail } = queuedSchema.parse(JSON.parse(runtime.secrets.open(sealed)));
    try {
      if (inCompanyName && companyId)
        await deliverCompanyMail(runtime, { companyId, id: jobId }, mail);
      else await deliverMail(runtime, jobId, mail);
    } catch (error) {
      if (!(error instanceof UnansweredMail)) throw error;
      runtime.logger.warn({ err: error, mailId: jobId }, 'mail unanswered');
    }
  },
});

/** Sends after the transaction commits, and not at all if it rolls back. */
export function queueMail(scope: Installation & JobOrigin, mail: Mail): Promise<void> {
  return scope.jobs.queue(scope, sendMailJob, scope.secrets.seal(JSON.stringify(mail)));
}

/** The same for mail in a company's name, which goes the way that the company chose. */
export function queueCompanyMail(scope: Scope, mail: Mail): Promise<void> {
  const queued: z.infer<typeof queuedSchema> = { ...mail, inCompanyName: true };
  return queueMail(scope, queued);
}
