import type { SendMailOptions } from 'nodemailer';
import type { MailFile } from './parse-mail.ts';
import { peopleIn, type StoredMail } from './stored-mail.ts';

/** What goes to the recipients, and what is filed on the mail server. */
export function toMessage(mail: StoredMail, files: MailFile[]): SendMailOptions {
  const { from, to, cc, bcc } = peopleIn(mail);
  return {
    from,
    to,
    cc,
    bcc,
    subject: mail.subject,
    date: new Date(mail.datedAt),
    messageId: mail.messageId ?? undefined,
    inReplyTo: mail.inReplyTo ?? undefined,
    references: mail.referenceIds,
    text: mail.text,
    html: mail.html ?? undefined,
    attachments: files.map(({ name, contentType, contentId, content }) => ({
      filename: name,
      contentType,
      cid: contentId ?? undefined,
      contentDisposition: contentId ? 'inline' : 'attachment',
      content: Buffer.from(content),
    })),
  };
}
