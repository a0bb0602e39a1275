import { z } from 'zod';
import type { JobOrigin } from '#platform/jobs/job-queue.ts';
import { defineJob } from '#platform/jobs/job.ts';
import type { Installation } from '#platform/runtime.ts';
import { deliverMail, type Mail, mailSchema, UnansweredMail } from './deliver-mail.ts';

export const sendMailJob = defineJob({
  name: 'send-mail',
  // Sealed, because messages hold codes and private links.
  payload: z.string(),
  async run({ runtime, jobId }, sealed): Promise<void> {
    try {
      await deliverMail(runtime, jobId, mailSchema.parse(JSON.parse(runtime.secrets.open(sealed))));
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
