import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import {
  fastify,
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { sql } from 'kysely';
import { AppError, errorStatuses } from '#core/errors.ts';
import { registerImages } from '#platform/files/image-route.ts';
import { registerSocket } from '#platform/realtime/socket-route.ts';
import type { Runtime } from '#platform/runtime.ts';
import { renderApiDocs } from './api-docs-page.ts';
import { apiPrefix, type ApiRouter, registerApi } from './api-route.ts';
import { errorBody, requestLanguage, toAppError } from './error-body.ts';
import { registerMetrics } from './metrics.ts';
import { describeApi } from './openapi.ts';

/** The most that any operation takes. */
const uploadMegabytes = 25;
const noCompany = '00000000-0000-0000-0000-000000000000';

/** The API, its description, the socket and the health check. The caller adds the pages. */
export async function createServer(runtime: Runtime, router: ApiRouter): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = runtime.logger;
  const server = fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: 1024 * 1024,
    trustProxy: trustedProxies(runtime.settings.DAYBOOK_TRUST_PROXY),
    frameworkErrors: sendError,
  });
  server.setErrorHandler(sendError);
  addBodyParsers(server);
  server.addHook('onResponse', async (request, reply) => {
    const route = request.url.startsWith(apiPrefix)
      ? withoutIds(request.url)
      : request.routeOptions.url;
    request.log.info(
      {
        method: request.method,
        route,
        status: reply.statusCode,
        milliseconds: Math.round(reply.elapsedTime),
      },
      'request',
    );
  });

  await registerMetrics(server, runtime);
  await server.register(cookie);
  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Mantine and the calendar position things with inline styles.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    frameguard: { action: 'deny' },
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: runtime.settings.publicUrl.startsWith('https:') && {
      includeSubDomains: false,
    },
  });
  await server.register(compress, {
    encodings: ['gzip'],
    threshold: 4096,
    zlibOptions: { level: 3 },
    globalDecompression: false,
  });
  await registerSocket(server, runtime);
  registerApi(server, runtime, router);
  registerImages(server, runtime);

  let description: ReturnType<typeof describeApi> | undefined;
  server.get(`${apiPrefix}/openapi.json`, () => (description ??= describeApi(router)));
  server.get('/api/docs', async (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .send(renderApiDocs(await (description ??= describeApi(router)))),
  );
  server.get('/healthz', async () => {
    await runtime.database.transaction(noCompany, (db) => sql`select 1`.execute(db));
    return { status: 'ok' };
  });
  return server;
}

function sendError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  let error = toAppError(thrown);
  if (
    error.code === 'PAYLOAD_TOO_LARGE' &&
    request.headers['content-type']?.startsWith('multipart/')
  )
    error = new AppError(error.code, { reason: 'upload', megabytes: uploadMegabytes });
  const status = errorStatuses[error.code];
  if (status >= 500) request.log.error({ err: thrown }, 'request failed');
  void reply.status(status).send(errorBody(error, requestLanguage(request)));
}

/** JSON, which may be empty for verbs that take nothing, and multipart for uploads. */
function addBodyParsers(server: FastifyInstance): void {
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => {
      void parseJson(request, body.trim() || '{}', done);
    },
  );
  // Read whole, so that Fastify's limit applies. It leaves room for an operation to name its own.
  const upload = { parseAs: 'buffer', bodyLimit: (uploadMegabytes + 2) * 1024 * 1024 } as const;
  server.addContentTypeParser(
    'multipart/form-data',
    upload,
    (request: FastifyRequest, body: Buffer) =>
      new Response(new Uint8Array(body), {
        headers: { 'content-type': request.headers['content-type'] ?? '' },
      })
        .formData()
        .catch(() => {
          throw new AppError('MALFORMED_REQUEST');
        }),
  );
}

/** Ids and tokens are long, and the words of a route are not. */
function withoutIds(url: string): string {
  return url.replace(/\?.*/s, '').replaceAll(/[^/]{25,}/g, '*');
}

function trustedProxies(setting: string): string | ((address: string, hop: number) => boolean) {
  const count = /^(true|on)$/i.test(setting)
    ? 1
    : /^(false|off)$/i.test(setting)
      ? 0
      : Number(setting);
  return Number.isInteger(count) ? (_address, hop) => hop < count : setting;
}
