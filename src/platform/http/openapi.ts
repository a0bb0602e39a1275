import { type OpenAPI, OpenAPIGenerator } from '@orpc/openapi';
import { traverseContractProcedures } from '@orpc/server';
import { ZodToJsonSchemaConverter } from '@orpc/zod/zod4';
import { z } from 'zod';
import type { OperationMeta } from '#platform/operations/operation.ts';
import { apiPrefix, type ApiRouter } from './api-route.ts';
import { errorBodySchema } from './error-body.ts';

const methods = ['get', 'post', 'put', 'patch', 'delete'] as const;
type Method = (typeof methods)[number];

const description = [
  'Sign in with POST /auth/login and send the token as "Authorization: Bearer TOKEN".',
  'Instants are ISO 8601 with an offset, dates are YYYY-MM-DD, and money is in integer minor units.',
  'An error is {code, message, data?}, and data.fields names each invalid field.',
].join(' ');

export async function describeApi(router: ApiRouter): Promise<OpenAPI.Document> {
  const generator = new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] });
  const document = await generator.generate(router, {
    info: { title: 'Daybook API', version: '1', description },
    servers: [{ url: apiPrefix }],
    components: { securitySchemes: { session: { type: 'http', scheme: 'bearer' } } },
    commonSchemas: { Error: { schema: errorBodySchema } },
  });

  const metaByRoute = new Map<string, OperationMeta>();
  traverseContractProcedures({ router, path: [] }, ({ contract }) => {
    const { route } = contract['~orpc'];
    metaByRoute.set(
      `${route.method?.toLowerCase()} ${route.path}`,
      metaSchema.parse(contract['~orpc'].meta),
    );
  });
  for (const { method, path, operation } of operationsOf(document))
    annotate(operation, metaByRoute.get(`${method} ${path}`) ?? {});
  return document;
}

const metaSchema = z.custom<OperationMeta>();

export function operationsOf(
  document: OpenAPI.Document,
): Array<{ method: Method; path: string; operation: OpenAPI.OperationObject }> {
  return Object.entries(document.paths ?? {}).flatMap(([path, item]) =>
    methods.flatMap((method) => {
      const operation = item?.[method];
      return operation ? [{ method, path, operation }] : [];
    }),
  );
}

function annotate(
  operation: OpenAPI.OperationObject,
  { access = 'signedIn', idempotent }: OperationMeta,
): void {
  operation.security = access === 'open' ? [] : [{ session: [] }];
  operation.description =
    access === 'open'
      ? 'Needs no session.'
      : access === 'signedIn'
        ? 'Open to everyone who is signed in.'
        : `Needs the right ${[access].flat().join(' or ')}.`;
  operation.responses = {
    ...operation.responses,
    default: {
      description: 'An error',
      content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
    },
  };
  if (idempotent) {
    operation.parameters = [
      ...(operation.parameters ?? []),
      {
        name: 'Idempotency-Key',
        in: 'header',
        description: 'A repeat with the same key returns the first result.',
        schema: { type: 'string' },
      },
    ];
  }
}
