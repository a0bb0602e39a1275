import type { Company } from '#organisation/company/schemas.ts';
import type { Employee } from '#organisation/employees/schemas.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import { createTranslator } from '#platform/translate.ts';
import { authMessages } from '../messages/all.ts';

const translator = createTranslator(authMessages);

export function invitationMail(
  company: Company,
  { name, email }: Employee,
  url: string,
  days: number,
): Mail {
  const language = company.defaultLanguage;
  const t = translator(language);
  const subject = t('invitation.title', { company: company.name });
  return {
    senderName: company.name,
    to: email,
    subject,
    ...composeMail({
      language,
      heading: subject,
      paragraphs: [
        t('invitation.text', { name, email }),
        t('invitation.validity', { count: days }),
      ],
      action: { label: t('invitation.choose'), url },
    }),
  };
}
