import type { Mail } from './deliver-mail.ts';

/** A queued mail is JSON, so its files travel as text. */
export async function attach(file: File): Promise<NonNullable<Mail['attachments']>[number]> {
  const content = Buffer.from(await file.arrayBuffer()).toString('base64');
  return { filename: file.name, contentType: file.type, content, encoding: 'base64' };
}
