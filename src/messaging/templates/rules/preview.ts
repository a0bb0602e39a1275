import type { Language } from '#core/languages.ts';
import { formatMoney } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import { formatWall } from '#core/time/format.ts';
import type { Channel } from '#messaging/outbox/schemas.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { templatesMessages } from '../messages/all.ts';
import type { Keyword } from './keywords.ts';

export function companyValues({
  name,
  phone,
  bookingUrl,
}: Company): Record<'companyName' | 'companyPhone' | 'bookingLink', string> {
  return { companyName: name, companyPhone: formatPhone(phone ?? ''), bookingLink: bookingUrl };
}

/** Of a usual length, so that a preview counts about as many segments as a real message. */
export function sampleValues(
  company: Company,
  language: Language,
  date: string,
  channel: Channel,
): Record<Keyword, string> {
  const start = `${date}T14:30`;
  const price = formatMoney(
    company.defaultCurrency === 'huf' ? 950_000 : 4500,
    company.defaultCurrency,
    language,
  );
  const link = (kind: string): string => `${company.bookingUrl}/${kind}/${'0'.repeat(60)}`;
  return {
    ...templatesMessages[language].samples,
    ...companyValues(company),
    date: formatWall(start, 'date', language),
    time: formatWall(start, 'time', language),
    dates: formatWall(start, channel === 'sms' ? 'dateTime' : 'longDateTime', language),
    offerExpires: formatWall(`${date}T09:00`, 'dateTime', language),
    price,
    orderTotal: price,
    orderNumber: '1042',
    locationPhone: formatPhone(company.phone ?? '+3615550100'),
    manageLink: link('visit'),
    offerLink: link('offer'),
    orderLink: link('order'),
  };
}
