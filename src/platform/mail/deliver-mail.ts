import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { z } from 'zod';
import { isRecord } from '#core/collections.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { Settings } from '#platform/settings.ts';

export const mailSchema = z.object({
  senderName: z.string(),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  replyTo: z.string().optional(),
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

/** The server was given the whole message and never answered. It may have gone, so only a person sends it again. */
export class UnansweredMail extends Error {}

/** By SMTP, or into the outbox folder. A retry keeps its Message-ID, so that inboxes can drop a double. */
export async function deliverMail(
  runtime: Runtime,
  id: string,
  { senderName, calendar, ...mail }: Mail,
): Promise<void> {
  const { settings } = runtime;
  const address = senderAddress(settings);
  const message = {
    ...mail,
    icalEvent: calendar && { ...calendar, filename: 'booking.ics' },
    from: { name: senderName, address },
    messageId: `<${id}@${address.split('@')[1]}>`,
  };

  if (settings.SMTP_URL) return sendBySmtp(settings.SMTP_URL, message);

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
  runtime.print(`E-mail to ${mail.to}: ${mail.subject} (in ${folder})`);
}

async function sendBySmtp(url: string, message: SendMailOptions): Promise<void> {
  const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };
  const transport = createTransport({ url, ...timeouts });
  // The error of a lost connection does not say how far the message had got.
  let isHandedOver = false;
  transport.use('stream', (mail, done) => {
    mail.message.processFunc((stream) => stream.once('end', () => (isHandedOver = true)));
    done();
  });
  try {
    await transport.sendMail(message);
  } catch (error) {
    const isRefusal = isRecord(error) && Number(error.responseCode) >= 400;
    throw isHandedOver && !isRefusal
      ? new UnansweredMail('The mail server did not answer', { cause: error })
      : error;
  }
}

export function senderAddress(settings: Settings): string {
  return settings.DAYBOOK_MAIL_FROM ?? `daybook@${mailDomain(settings.publicUrl)}`;
}

function mailDomain(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return /[a-z]$/i.test(hostname) && hostname.includes('.') ? hostname : 'localhost.localdomain';
}
