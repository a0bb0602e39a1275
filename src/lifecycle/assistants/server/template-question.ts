import { z } from 'zod';
import { invalidField } from '#core/errors.ts';
import type { Purpose } from '#messaging/outbox/schemas.ts';
import { contentProblems } from '#messaging/templates/rules/content-problems.ts';
import { keywordsOf } from '#messaging/templates/rules/keywords.ts';
import { hasForm, type TemplateContent } from '#messaging/templates/schemas.ts';
import { type Question, Unusable } from '#platform/ai/ask-model.ts';
import { damage } from '../rules/intact.ts';
import { type ProposedTemplate, proposedTemplateSchema, type TemplateRequest } from '../schemas.ts';
import { inEnglish } from './consult.ts';
import { asRichText, factRule, htmlRule, keepRule, keywordRule } from './text-question.ts';

const occasions: Record<Purpose, string> = {
  created: 'their booking is confirmed',
  updating: 'their booking has changed',
  cancelled: 'their booking is cancelled',
  completed: 'their visit is over',
  deleted: 'their booking has been deleted',
  today: 'their visit is near, as a reminder',
  waitingListJoined: 'they have joined a waiting list',
  waitingListPromoted: 'they have moved from the waiting list to a place',
  waitingListOffer: 'a time that they waited for is free and held for them',
  orderStatus: 'their order has a new status',
  registration: 'they have registered',
};

const shape = z.object({
  name: z.string().describe('A few words that name the template for staff.'),
  contents: z.array(
    z.object({
      language: z.string(),
      subject: z.string(),
      email: z.string().describe(htmlRule),
      sms: z.string().describe('Plain text, at best under 160 characters.'),
    }),
  ),
});

export function templateQuestion(
  request: TemplateRequest,
): Question<z.infer<typeof shape>, ProposedTemplate> {
  const { purpose, deviceType, languages } = request;
  const ofItsForms = ({ subject, email, sms }: TemplateContent): TemplateContent => ({
    subject: hasForm(request, 'email') ? subject : '',
    email: hasForm(request, 'email') ? asRichText(email) : '',
    sms: hasForm(request, 'sms') ? sms : '',
  });
  const source = request.action === 'translate' ? ofItsForms(request.source) : null;
  if (source && !Object.values(source).some(Boolean)) throw invalidField('source', 'required');
  const forms = {
    both: 'an email with its subject, and an SMS',
    email: 'an email with its subject',
    sms: 'an SMS',
  }[deviceType];
  const task = source
    ? `Translate this message template. ${keepRule} What is empty stays empty.`
    : `Write ${forms}, sent to customers when ${occasions[purpose]}. ${keywordRule(keywordsOf(purpose))} ${factRule}`;

  return {
    instructions: `${task} Give one entry for each of these languages: ${languages.map((code) => `${code} (${inEnglish(code)})`).join(', ')}.`,
    prompt: request.action === 'write' ? request.prompt : JSON.stringify(source),
    shape,
    accept(answer) {
      const contents = languages.map((language) => {
        const written = answer.contents.find((entry) => entry.language === language);
        if (!written) throw new Unusable(`There is no entry for ${language}.`);
        const content = ofItsForms(written);
        const faults = source
          ? translationFaults(source, content)
          : Object.entries(
              contentProblems({ deviceType, contents: { [language]: content } }, purpose, language),
            ).map(([path, problem]) => `${path}: ${JSON.stringify(problem)}`);
        if (faults.length > 0) throw new Unusable(`In ${language}: ${faults.join('\n')}`);
        return [language, content] as const;
      });
      return proposedTemplateSchema.parse({ ...answer, contents: Object.fromEntries(contents) });
    },
  };
}

function translationFaults(source: TemplateContent, content: TemplateContent): string[] {
  return (['subject', 'email', 'sms'] as const).flatMap((part) => {
    if (source[part] && !content[part].trim()) return `${part} is missing.`;
    const fault = damage(source[part], content[part], 'everyTag');
    return fault ? `${part}: ${fault}` : [];
  });
}
