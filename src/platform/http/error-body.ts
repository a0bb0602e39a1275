import { ORPCError } from '@orpc/server';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { AppError, withCount } from '#core/errors.ts';
import { type Language, pickLanguage } from '#core/languages.ts';
import { coreMessages } from '#core/messages/all.ts';
import { errorCode, errorMessage } from '#platform/startup-error.ts';
import { createTranslator } from '#platform/translate.ts';

export const errorBodySchema = z.object({
  code: z.string(),
  message: z.string(),
  data: z.looseObject({ fields: z.record(z.string(), z.string()).optional() }).optional(),
});
type ErrorBody = z.infer<typeof errorBodySchema>;

const translator = createTranslator(coreMessages);

export function requestLanguage(request: FastifyRequest): Language {
  return pickLanguage(request.headers['accept-language']?.split(',') ?? []);
}

export function errorBody(error: AppError, language: string | null): ErrorBody {
  const t = translator(language);
  const fields = Object.entries(error.fields).map(
    ([path, { rule, values }]) => [path, t(`validation.${rule}`, withCount(values))] as const,
  );
  const data = { ...error.data, ...(fields.length > 0 && { fields: Object.fromEntries(fields) }) };
  return {
    code: error.code,
    message: t(`errors.${error.code}`, withCount(error.data)),
    data: Object.keys(data).length > 0 ? data : undefined,
  };
}

/** Anything thrown, as the coded error that the caller may see. */
export function toAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  const status = statusOf(error);
  if (status === 413) return new AppError('PAYLOAD_TOO_LARGE');
  if (status === 403 || status === 404) return new AppError('NOT_FOUND');
  if ((status >= 400 && status < 500) || error instanceof URIError)
    return new AppError('MALFORMED_REQUEST');
  return new AppError(isDatabaseOutage(error) ? 'DATABASE_UNAVAILABLE' : 'INTERNAL_ERROR');
}

function statusOf(error: unknown): number {
  if (error instanceof ORPCError) return error.status;
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}

function isDatabaseOutage(error: unknown): boolean {
  return (
    /^(08|57P|53300|ECONN|EPIPE|ETIMEDOUT)/.test(errorCode(error) ?? '') ||
    /Connection terminated|connection error|timeout exceeded when trying to connect/.test(
      errorMessage(error),
    )
  );
}
