import { composeMail } from '#platform/mail/compose-mail.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import { createTranslator } from '#platform/translate.ts';
import { authMessages } from '../messages/all.ts';

const translator = createTranslator(authMessages);

type Recipient = {
  purpose: 'registration' | 'password-reset' | 'customer-sign-in';
  email: string;
  language: string;
  subject: string;
};

export function codeMail(
  { purpose, email, language, subject }: Recipient,
  code: string,
  minutes: number,
): Mail {
  const t = translator(language);
  return {
    // A customer's code is for a company: its subject is that company's id and name.
    senderName: purpose === 'customer-sign-in' ? subject.replace(/^\S+ /, '') : 'Daybook',
    to: email,
    subject: t('mail.subject', { code }),
    ...composeMail({
      language,
      heading: code,
      paragraphs: [t(`mail.${purpose}`, { count: minutes }), t('mail.ignore')],
    }),
  };
}
