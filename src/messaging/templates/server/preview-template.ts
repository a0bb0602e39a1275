import { toPlainText } from '#core/rich-text.ts';
import { addDays } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { measureSms } from '#messaging/sms/rules/encoding.ts';
import { priceIn } from '#messaging/sms/server/ledger.ts';
import { readSmsSettings } from '#messaging/sms/server/sms-settings.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  brokenKeywords,
  fillHtml,
  fillSms,
  fillSubject,
  unknownKeywords,
} from '../rules/keywords.ts';
import { sampleValues } from '../rules/preview.ts';
import type { Preview, PreviewRequest } from '../schemas.ts';

export async function previewTemplate(
  scope: Scope,
  { type, content, subject = '', language, gsm7 = false }: PreviewRequest,
): Promise<Preview> {
  const company = await readCompany(scope);
  const values = sampleValues(
    company,
    language ?? company.defaultLanguage,
    addDays(dateInZone('UTC', scope.now), 1),
    type,
  );
  const unknown = [
    ...unknownKeywords(`${subject} ${content}`),
    ...brokenKeywords(`${subject} ${content}`),
  ];
  if (type === 'email') {
    const html = fillHtml(cleanRichText(content), values);
    return {
      subject: fillSubject(subject, values),
      html,
      text: toPlainText(html),
      unknownKeywords: unknown,
    };
  }
  const text = fillSms(content, values, gsm7);
  const size = measureSms(text);
  const price =
    (await readSmsSettings(scope)).method === 'prepaid'
      ? priceIn(scope.settings, company.country)
      : null;
  return {
    text,
    ...size,
    cost: price === null ? undefined : price * size.segments,
    unknownKeywords: unknown,
  };
}
