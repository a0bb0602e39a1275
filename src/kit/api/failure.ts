import { ORPCError } from '@orpc/client';
import { isRecord } from '#core/collections.ts';
import type { ErrorCode } from '#core/errors.ts';
import { i18n } from '#kit/language/i18n.ts';

export type Failure = {
  status: number;
  /** What was being done, such as “Failed to create employee”. */
  title?: string;
  message: string;
  data: Record<string, unknown>;
  /** Messages by dotted field path. */
  fields: Record<string, string>;
  /** For a place with no fields to stand beside: the first field's message, or else the whole one. */
  cause: string;
  is: (...codes: ErrorCode[]) => boolean;
};

/** Anything that a call throws, in words for the user. The server has already translated its own. */
export function toFailure(error: unknown): Failure {
  const answer = error instanceof ORPCError && error.defined ? error : null;
  const data = isRecord(answer?.data) ? answer.data : {};
  const fields = Object.entries(isRecord(data.fields) ? data.fields : {});
  const message = answer?.message ?? i18n.t('errors.NETWORK', { ns: 'core' });
  return {
    status: answer?.status ?? 0,
    message,
    cause: fields[0] ? String(fields[0][1]) : message,
    data,
    fields: Object.fromEntries(fields.map(([path, text]) => [path, String(text)])),
    is: (...codes) => codes.some((code) => code === answer?.code),
  };
}
