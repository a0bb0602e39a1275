import { pickLanguage } from '#core/languages.ts';
import { formatMoney } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import { formatWall } from '#core/time/format.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import { createTranslator } from '#platform/translate.ts';
import { bookingMessages } from '../messages/all.ts';
import type { messages } from '../messages/en.ts';
import { addressOf, totalOf } from '../rules/describe-visit.ts';
import type { Visit } from '../schemas.ts';

const translator = createTranslator<typeof messages>(bookingMessages);

export function confirmationMail(
  company: string,
  booker: { name: string; email: string; language: string },
  visit: Visit,
): Mail {
  const language = pickLanguage([booker.language]);
  const t = translator(language);
  const { location } = visit;
  return {
    senderName: company,
    to: booker.email,
    subject: t('mail.subject', { company, time: formatWall(visit.start, 'dateTime', language) }),
    ...composeMail({
      language,
      heading: t('visit.active'),
      paragraphs: [t('mail.greeting', { name: booker.name, company })],
      facts: [
        { label: t('summary.when'), value: formatWall(visit.start, 'longDateTime', language) },
        ...visit.items.map((item) => ({
          label: t('summary.what'),
          value: `${item.serviceName} · ${item.employeeName}`,
        })),
        { label: t('summary.where'), value: `${location.name}, ${addressOf(location)}` },
        ...(location.phone
          ? [{ label: t('details.phone'), value: formatPhone(location.phone) }]
          : []),
        { label: t('summary.price'), value: formatMoney(totalOf(visit), visit.currency, language) },
      ],
      action: { label: t('mail.manage'), url: visit.manageUrl },
    }),
  };
}
