import { z } from 'zod';
import { minutesAfter } from '#core/time/dates.ts';
import type { JobOrigin } from '#platform/jobs/job-queue.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Installation } from '#platform/runtime.ts';
import { deliverCompanyMail } from './deliver-company-mail.ts';
import { deliverMail, type Mail, mailSchema } from './deliver-mail.ts';
import { NoEmailsLeft } from './managed-mail.ts';
import { UnansweredMail } from './smtp.ts';

export type UnsentMail = {
  to: string;
  subject: string;
  /** The record that it is about. */
  link: `/${string}`;
  reason: 'noEmails' | 'rejected' | 'unknown' | 'unreachable';
};

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'companyMail.failed': UnsentMail;
  }
}

/** Shorter than the job's retries last, so that it never ends in silence. */
const triedMinutes = 240;
const queuedSchema = mailSchema.extend({
  ofCompany: z
    .object({ link: z.templateLiteral(['/', z.string()]), triedUntil: z.string() })
    .optional(),
});
const finalRefusalSchema = z.object({
  command: z.enum(['RCPT TO', 'DATA']),
  responseCode: z.number().min(500),
});

export const sendMailJob = defineJob({
  name: 'send-mail',
  // Sealed, because messages hold codes and private links.
  payload: z.string(),
  async run({ runtime, jobId, companyId }, sealed): Promise<void> {
    const { ofCompany, ...mail } = queuedSchema.parse(JSON.parse(runtime.secrets.open(sealed)));
    try {
      if (ofCompany && companyId) await deliverCompanyMail(runtime, { companyId, id: jobId }, mail);
      else await deliverMail(runtime, jobId, mail);
    } catch (error) {
      const reason = reasonOf(error);
      if (ofCompany && companyId) {
        if (reason === 'unreachable' && runtime.clock() < new Date(ofCompany.triedUntil))
          throw error;
        const unsent = { to: mail.to, subject: mail.subject, link: ofCompany.link, reason };
        await inCompany(runtime, companyId, system, (scope) =>
          runHook(scope, 'companyMail.failed', unsent),
        );
      } else if (reason === 'unknown')
        runtime.logger.warn({ err: error, mailId: jobId }, 'mail unanswered');
      else throw error;
    }
  },
});

/** Sends after the transaction commits, and not at all if it rolls back. */
export function queueMail(scope: Installation & JobOrigin, mail: Mail): Promise<void> {
  return scope.jobs.queue(scope, sendMailJob, scope.secrets.seal(JSON.stringify(mail)));
}

/** The same for mail in a company's name, which goes the way that the company chose. Staff hear of a failure. */
export function queueCompanyMail(
  scope: Scope,
  link: UnsentMail['link'],
  mail: Mail,
): Promise<void> {
  const ofCompany = { link, triedUntil: minutesAfter(scope.now, triedMinutes) };
  const queued: z.infer<typeof queuedSchema> = { ...mail, ofCompany };
  return queueMail(scope, queued);
}

function reasonOf(error: unknown): UnsentMail['reason'] {
  if (error instanceof NoEmailsLeft) return 'noEmails';
  if (error instanceof UnansweredMail) return 'unknown';
  return finalRefusalSchema.safeParse(error).success ? 'rejected' : 'unreachable';
}
