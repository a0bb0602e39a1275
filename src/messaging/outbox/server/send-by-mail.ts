import { z } from 'zod';
import { deliverCompanyMail } from '#platform/mail/deliver-company-mail.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import { NoEmailsLeft } from '#platform/mail/managed-mail.ts';
import { UnansweredMail } from '#platform/mail/smtp.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { Outcome } from './write-message.ts';

const refusalSchema = z.object({
  command: z.enum(['RCPT TO', 'DATA']),
  responseCode: z.number(),
  response: z.string(),
});

export async function sendByMail(
  runtime: Runtime,
  message: { id: string; companyId: string },
  mail: Mail,
): Promise<Outcome> {
  try {
    await deliverCompanyMail(runtime, message, mail);
    return { status: 'sent' };
  } catch (error) {
    if (error instanceof NoEmailsLeft) return { status: 'failed', failure: 'noEmails' };
    if (error instanceof UnansweredMail) return { status: 'failed', failure: 'unknown' };
    const refusal = refusalSchema.safeParse(error).data;
    // Other faults are the installation's: they can be mended, and their words are not for a company.
    if (!refusal) return { status: 'retry', failure: 'unreachable' };
    return {
      status: refusal.responseCode >= 500 ? 'failed' : 'retry',
      failure: 'rejected',
      detail: refusal.response,
    };
  }
}
