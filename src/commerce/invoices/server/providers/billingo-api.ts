import { z } from 'zod';
import type { ProviderProblem } from '../../settings-schemas.ts';

const patienceMilliseconds = 20_000;

/** After `unreachable` nobody knows whether the request was carried out. After any other, it was not. */
export class BillingoError extends Error {
  constructor(
    readonly problem: ProviderProblem,
    readonly status?: number,
    /** Billingo's own words on a refusal. */
    readonly detail: string | null = null,
  ) {
    super(`Billingo: ${problem} ${status ?? ''}`);
  }
}

export type BillingoApi = {
  /** `request` is a method and a path, such as `GET /organization`. */
  call: <Answer>(request: string, answer: z.ZodType<Answer>, body?: unknown) => Promise<Answer>;
  /** Null while Billingo is still making it. */
  download: (documentId: number) => Promise<Buffer | null>;
};

const refusalSchema = z.object({
  error: z.object({ message: z.string() }).optional(),
  errors: z.array(z.object({ message: z.string() })).default([]),
});
const problems: Record<number, ProviderProblem> = {
  401: 'key',
  402: 'subscription',
  408: 'unreachable',
  429: 'busy',
};

export function connectBillingo(baseUrl: string, apiKey: string): BillingoApi {
  async function send(request: string, body?: unknown): Promise<Response> {
    const [method, path] = request.split(' ');
    const response = await fetch(`${baseUrl.replace(/\/$/, '')}${path}`, {
      method,
      headers: {
        'x-api-key': apiKey,
        accept: 'application/json, application/pdf',
        ...(body === undefined ? {} : { 'content-type': 'application/json' }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
      // A redirect would take the key elsewhere.
      redirect: 'error',
      signal: AbortSignal.timeout(patienceMilliseconds),
    }).catch(unreachable);
    if (response.ok) return response;
    const { status } = response;
    const refusal = refusalSchema.safeParse(await response.json().catch(() => null)).data;
    const words = [refusal?.error, ...(refusal?.errors ?? [])].flatMap(
      (part) => part?.message ?? [],
    );
    const problem = problems[status] ?? (status >= 500 ? 'unreachable' : 'refused');
    const detail = words
      .join(' ')
      .replaceAll(/\p{Cc}/gu, ' ')
      .slice(0, 500);
    throw new BillingoError(problem, status, problem === 'refused' ? detail || null : null);
  }

  return {
    async call(request, answer, body) {
      const parsed = answer.safeParse(await (await send(request, body)).json().catch(unreachable));
      return parsed.success ? parsed.data : unreachable();
    },
    async download(documentId) {
      const response = await send(`GET /documents/${documentId}/download`);
      const content = Buffer.from(await response.arrayBuffer().catch(unreachable));
      if (response.status === 202) return null;
      return content.subarray(0, 4).toString() === '%PDF' ? content : unreachable();
    },
  };
}

function unreachable(): never {
  throw new BillingoError('unreachable');
}
