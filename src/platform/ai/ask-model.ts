import type { LanguageModel, ModelMessage } from 'ai';
import { z } from 'zod';
import { AppError } from '#core/errors.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { Settings } from '#platform/settings.ts';

/** Says, to the model, what is wrong with its answer. */
export class Unusable extends Error {}

export type Question<Answer, Result> = {
  instructions: string;
  prompt: string;
  /** Plain types with every field required, which is all that providers can enforce. */
  shape: z.ZodType<Answer>;
  /** Throws `Unusable` or a zod error. */
  accept: (answer: Answer) => Result;
};

const attempts = 2;

/** An unusable answer is sent back once, with its faults. Call it outside a transaction. */
export async function askModel<Answer, Result>(
  { settings, logger }: Runtime,
  question: Question<Answer, Result>,
  cancellation?: AbortSignal,
): Promise<Result> {
  const timeout = AbortSignal.timeout(settings.DAYBOOK_AI_TIMEOUT * 1000);
  const signal = AbortSignal.any(cancellation ? [timeout, cancellation] : [timeout]);
  const messages: ModelMessage[] = [{ role: 'user', content: question.prompt }];
  // Loaded on first use, so that starting stays quick.
  const { APICallError } = await import('ai');

  for (let attempt = 0; attempt < attempts; attempt += 1) {
    const { text, finishReason } = await generate(settings, question, messages, signal).catch(
      (error: unknown) => {
        if (signal.aborted) throw failure(timeout.aborted ? 'timeout' : 'cancelled');
        const status = APICallError.isInstance(error) ? error.statusCode : undefined;
        // Not the error itself, which holds the user's text.
        logger.warn({ status, reason: error instanceof Error && error.message }, 'AI call failed');
        throw failure(reasonOf(status));
      },
    );
    if (finishReason === 'length') throw failure('tooLong');
    if (finishReason === 'content-filter' || !text.trim()) throw failure('declined');
    try {
      return question.accept(question.shape.parse(readJson(text)));
    } catch (error) {
      if (!(error instanceof Unusable || error instanceof z.ZodError)) throw error;
      const fault = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
      messages.push(
        { role: 'assistant', content: text },
        {
          role: 'user',
          content: `That answer cannot be used:\n${fault}\nSend it again, corrected.`,
        },
      );
    }
  }
  throw failure('malformed');
}

async function generate(
  settings: Settings,
  { instructions, shape }: { instructions: string; shape: z.ZodType },
  messages: ModelMessage[],
  abortSignal: AbortSignal,
): Promise<{ text: string; finishReason?: string }> {
  const { generateText, NoObjectGeneratedError, Output } = await import('ai');
  try {
    return await generateText({
      model: await modelOf(settings),
      // Some servers enforce the schema without showing it to the model.
      system: `${instructions}\n\nAnswer with one JSON object of this schema, and nothing else:\n${JSON.stringify(z.toJSONSchema(shape))}`,
      messages,
      output: Output.object({ schema: shape }),
      // Anthropic needs a limit. The others disagree on its name, and have their own.
      maxOutputTokens: settings.DAYBOOK_AI_PROVIDER === 'anthropic' ? 16_000 : undefined,
      maxRetries: 0,
      abortSignal,
    });
  } catch (error) {
    if (!NoObjectGeneratedError.isInstance(error)) throw error;
    return { text: error.text ?? '', finishReason: error.finishReason };
  }
}

async function modelOf(settings: Settings): Promise<LanguageModel> {
  const { DAYBOOK_AI_URL: url, DAYBOOK_AI_KEY: apiKey, DAYBOOK_AI_MODEL: model = '' } = settings;
  if (settings.DAYBOOK_AI_PROVIDER === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return createAnthropic({ apiKey, baseURL: url ?? 'https://api.anthropic.com/v1' })(model);
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({
    name: 'operator',
    baseURL: url ?? '',
    apiKey,
    supportsStructuredOutputs: true,
  })(model);
}

/** Local models like to put their thoughts, or a code fence, around it. */
function readJson(text: string): unknown {
  const answer = text.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    throw new Unusable('It is not a JSON object.');
  }
}

function reasonOf(status: number | undefined): string | undefined {
  if (status === 429 || status === 503 || status === 529) return 'busy';
  if (status === 200) return 'malformed';
  return status && status < 500 ? 'settings' : undefined;
}

function failure(reason: string | undefined): AppError {
  return new AppError('AI_FAILED', reason ? { reason } : {});
}
