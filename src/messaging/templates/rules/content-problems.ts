import type { FieldProblems } from '#core/errors.ts';
import type { Language } from '#core/languages.ts';
import { channels, type Purpose } from '#messaging/outbox/schemas.ts';
import { hasForm, type TemplateFields } from '../schemas.ts';
import { brokenKeywords, unknownKeywords } from './keywords.ts';

/** Each form needs a text in some language, and an email its subject. */
export function contentProblems(
  fields: Pick<TemplateFields, 'deviceType' | 'contents'>,
  purpose: Purpose,
  defaultLanguage: Language,
): FieldProblems {
  const problems: FieldProblems = {};
  const written = Object.entries(fields.contents);
  for (const channel of channels.filter((form) => hasForm(fields, form))) {
    if (!written.some(([, content]) => content[channel]))
      problems[`contents.${defaultLanguage}.${channel}`] = { rule: 'required' };
    const parts = channel === 'email' ? (['subject', 'email'] as const) : (['sms'] as const);
    for (const [language, content] of written) {
      for (const part of parts) {
        const path = `contents.${language}.${part}`;
        const names = unknownKeywords(content[part], purpose).map((name) => `{{${name}}}`);
        if (names.length > 0)
          problems[path] = { rule: 'unknownKeyword', values: { names: names.join(', ') } };
        const broken = brokenKeywords(content[part]);
        if (broken.length > 0)
          problems[path] = { rule: 'brokenKeyword', values: { names: broken.join(', ') } };
        if (!content[part] && parts.some((other) => content[other]))
          problems[path] = { rule: 'required' };
      }
    }
  }
  return problems;
}
