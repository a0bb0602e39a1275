import { createORPCClient, ORPCError } from '@orpc/client';
import type { AnyContractRouter } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import type { AnyRouter, RouterClient } from '@orpc/server';
import { createTanstackQueryUtils } from '@orpc/tanstack-query';
import { isRecord } from '#core/collections.ts';
import { currentLanguage } from '#kit/language/i18n.ts';

/** The app's router registers its type here. */
export interface ApiRegistry {}
type Router = ApiRegistry extends { router: infer Registered extends AnyRouter }
  ? Registered
  : never;

type CallContext = { idempotencyKey?: string };

/** Each operation's method and path, which the build writes in. */
declare const API_ROUTES: AnyContractRouter;

const link = new OpenAPILink<CallContext>(API_ROUTES, {
  url: `${location.origin}/api/v1`,
  headers: ({ context }) => ({
    'accept-language': currentLanguage(),
    'idempotency-key': context.idempotencyKey,
  }),
  customErrorResponseBodyDecoder: (body, { status }) =>
    isRecord(body) && typeof body.code === 'string'
      ? new ORPCError(body.code, {
          status,
          message: String(body.message),
          data: body.data,
          defined: true,
        })
      : null,
});

/** Calls an operation: `await client.services.create(values)`. */
export const client: RouterClient<Router, CallContext> = createORPCClient(link);

/** Reads one through the cache: `useQuery(api.services.list.queryOptions({ input }))`. */
export const api = createTanstackQueryUtils(client);

/** `crypto.randomUUID` is missing on plain http, which a salon's own network may use. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
