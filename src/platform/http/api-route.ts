import { OpenAPIHandler } from '@orpc/openapi/fastify';
import { type AnyRouter, ORPCError } from '@orpc/server';
import { experimental_ZodSmartCoercionPlugin as CoercionPlugin } from '@orpc/zod/zod4';
import type { FastifyInstance } from 'fastify';
import { isRecord } from '#core/collections.ts';
import { AppError, errorStatuses, notFound } from '#core/errors.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import type { Runtime } from '#platform/runtime.ts';
import {
  bearerToken,
  customerToken,
  isCrossSite,
  sessionToken,
  setCustomerCookie,
  setSessionCookie,
} from './credentials.ts';
import { errorBody, requestLanguage, toAppError } from './error-body.ts';

export const apiPrefix = '/api/v1';

export type ApiRouter = AnyRouter;

export function registerApi(server: FastifyInstance, runtime: Runtime, router: ApiRouter): void {
  const handler = new OpenAPIHandler<RequestContext>(router, {
    plugins: [new CoercionPlugin()],
    clientInterceptors: [(call) => call.next({ ...call, input: withoutUndefined(call.input) })],
    customErrorResponseBodyEncoder: (error: ORPCError<string, unknown>) => ({
      code: error.code,
      message: error.message,
      data: error.data,
    }),
    interceptors: [
      async (call) => {
        try {
          let status: number | undefined;
          const result = await call.next({
            ...call,
            context: { ...call.context, accept: () => (status = 202) },
          });
          return result.matched && status
            ? { ...result, response: { ...result.response, status } }
            : result;
        } catch (thrown) {
          const error = toAppError(thrown);
          const status = errorStatuses[error.code];
          if (status >= 500)
            runtime.logger.error(
              { err: thrown, cause: causeOf(thrown), method: call.request.method },
              'operation failed',
            );
          const { code, ...rest } = errorBody(error, call.context.language ?? null);
          throw new ORPCError(code, { status, ...rest });
        }
      },
    ],
  });

  server.all(`${apiPrefix}/*`, async (request, reply) => {
    const changesSomething = request.method !== 'GET' && request.method !== 'HEAD';
    if (changesSomething && !bearerToken(request) && isCrossSite(request, runtime.settings)) {
      throw new AppError('CROSS_SITE_REQUEST');
    }
    reply.header('cache-control', 'no-store');
    const { matched } = await handler.handle(request, reply, {
      prefix: apiPrefix,
      context: {
        runtime,
        token: sessionToken(request),
        customerToken: customerToken(request),
        idempotencyKey: request.headers['idempotency-key']?.toString(),
        address: request.ip,
        language: requestLanguage(request),
        setSessionCookie: (token) => setSessionCookie(reply, token),
        setCustomerCookie: (token) => setCustomerCookie(reply, token),
      },
    });
    if (!matched) throw notFound();
    return reply;
  });
}

/** Coercion adds every field that was left out as `undefined`, which a spread would then write over a stored value. */
function withoutUndefined(input: unknown, depth = 0): unknown {
  // No schema goes deeper, and a body that does must not overflow the stack.
  if (depth > 10) return input;
  if (Array.isArray(input)) return input.map((item) => withoutUndefined(item, depth + 1));
  if (!isRecord(input) || input instanceof Blob || input instanceof Date) return input;
  return Object.fromEntries(
    Object.entries(input)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, withoutUndefined(value, depth + 1)]),
  );
}

function causeOf(error: unknown): unknown {
  return error instanceof ORPCError && error.cause instanceof Object && 'issues' in error.cause
    ? error.cause.issues
    : undefined;
}
