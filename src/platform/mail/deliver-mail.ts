import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { z } from 'zod';
import type { Runtime } from '#platform/runtime.ts';
import type { Settings } from '#platform/settings.ts';
import { accountTransport, operatorTransport, sendBySmtp, type SendingAccount } from './smtp.ts';

export const mailSchema = z.object({
  senderName: z.string(),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  replyTo: z.string().optional(),
  unsubscribeUrl: z.string().optional(),
  attachments: z
    .array(
      z.object({
        filename: z.string(),
        contentType: z.string(),
        content: z.string(),
        encoding: z.literal('base64'),
      }),
    )
    .optional(),
  calendar: z.object({ method: z.string(), content: z.string() }).optional(),
});
export type Mail = z.infer<typeof mailSchema>;

/** By SMTP, or into the outbox folder. A retry keeps its Message-ID, so that inboxes can drop a double. */
export async function deliverMail(runtime: Runtime, id: string, mail: Mail): Promise<void> {
  const { settings } = runtime;
  const message = toMessage(id, mail, senderAddress(settings));
  if (settings.SMTP_URL) {
    await sendBySmtp(operatorTransport(settings.SMTP_URL), message);
    return;
  }

  const written = await createTransport({
    streamTransport: true,
    buffer: true,
    newline: 'windows',
  }).sendMail(message);
  const folder = path.join(settings.dataFolder, 'outbox');
  const name = `${new Date().toISOString().replaceAll(':', '-')}-${id}.eml`;
  // Written aside first, so that whoever watches the folder never reads half a message.
  const draft = path.join(settings.dataFolder, `${id}.draft`);
  await mkdir(folder, { recursive: true });
  await writeFile(draft, written.message, { mode: 0o600 });
  await rename(draft, path.join(folder, name));
  runtime.print(`Email to ${mail.to}: ${mail.subject} (in ${folder})`);
}

export async function deliverByAccount(
  settings: Settings,
  { email, smtp }: SendingAccount,
  id: string,
  mail: Mail,
): Promise<void> {
  await sendBySmtp(await accountTransport(settings, smtp), toMessage(id, mail, email));
}

function toMessage(
  id: string,
  { senderName, calendar, unsubscribeUrl, ...mail }: Mail,
  address: string,
): SendMailOptions {
  return {
    ...mail,
    icalEvent: calendar && { ...calendar, filename: 'booking.ics' },
    from: { name: senderName, address },
    messageId: `<${id}@${address.split('@')[1]}>`,
    headers: unsubscribeUrl
      ? {
          // Unfolded, because some mail programs do not read the address from a second line.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }
      : undefined,
  };
}

export function senderAddress(settings: Settings): string {
  return settings.DAYBOOK_MAIL_FROM ?? `daybook@${mailDomain(settings.publicUrl)}`;
}

function mailDomain(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return /[a-z]$/i.test(hostname) && hostname.includes('.') ? hostname : 'localhost.localdomain';
}
