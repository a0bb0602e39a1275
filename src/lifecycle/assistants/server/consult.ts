import { AppError } from '#core/errors.ts';
import type { Language } from '#core/languages.ts';
import { minutesPerDay } from '#core/time/dates.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readEntitlements } from '#organisation/entitlements/server/enforce.ts';
import { askModel, type Question } from '#platform/ai/ask-model.ts';
import { countHit } from '#platform/operations/rate-limit.ts';
import { inCompany } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';

/** All that a model is told beside what the user typed. No question can read the database. */
export type Business = Pick<Company, 'name' | 'defaultLanguage' | 'defaultCurrency'>;

type Run<Input, Result> = (
  runtime: Runtime,
  input: Input,
  staff: Staff,
  request: { signal?: AbortSignal },
) => Promise<Result>;

/** Makes an operation of a question: the plan, then the daily limit, then the model. */
export function consult<Input, Answer, Result>(
  questionOf: (input: Input, business: Business) => Question<Answer, Result>,
): Run<Input, Result> {
  return async (runtime, input, staff, { signal }) => {
    const business = await inCompany(runtime, staff.companyId, staff, async (scope) => {
      const { ai } = await readEntitlements(scope);
      if (ai !== 'ready') throw new AppError('AI_UNAVAILABLE', { reason: ai });
      const { name, defaultLanguage, defaultCurrency } = await readCompany(scope);
      return { name, defaultLanguage, defaultCurrency };
    });
    const limit = { hits: runtime.settings.DAYBOOK_AI_DAILY_LIMIT, minutes: minutesPerDay };
    await countHit(runtime, `ai ${staff.companyId}`, { ...limit, always: true }).catch(
      (error: unknown) => {
        throw error instanceof AppError
          ? new AppError(error.code, { ...error.data, reason: 'ai' })
          : error;
      },
    );
    const question = questionOf(input, business);
    const instructions = `You help the staff of an appointment business named ${JSON.stringify(business.name)}. A person reviews what you propose.\n${question.instructions}`;
    return askModel(runtime, { ...question, instructions }, signal);
  };
}

export function inEnglish(language: Language): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(language.slice(0, 2)) ?? language;
}
