import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport } from 'nodemailer';
import { z } from 'zod';
import type { Runtime } from '#platform/runtime.ts';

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
});
export type Mail = z.infer<typeof mailSchema>;

/** By SMTP, or into the outbox folder. A retry keeps its Message-ID, so that inboxes can drop a double. */
export async function deliverMail(
  runtime: Runtime,
  id: string,
  { senderName, ...mail }: Mail,
): Promise<void> {
  const { settings } = runtime;
  const address = settings.DAYBOOK_MAIL_FROM ?? `daybook@${mailDomain(settings.publicUrl)}`;
  const message = {
    ...mail,
    from: { name: senderName, address },
    messageId: `<${id}@${address.split('@')[1]}>`,
  };

  if (settings.SMTP_URL) {
    const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };
    await createTransport({ url: settings.SMTP_URL, ...timeouts }).sendMail(message);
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
  runtime.print(`E-mail to ${mail.to}: ${mail.subject} (in ${folder})`);
}

function mailDomain(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return /[a-z]$/i.test(hostname) && hostname.includes('.') ? hostname : 'localhost.localdomain';
}
