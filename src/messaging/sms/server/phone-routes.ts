import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { AppError } from '#core/errors.ts';
import { bearerToken } from '#platform/http/credentials.ts';
import { countHit } from '#platform/operations/rate-limit.ts';
import type { Runtime } from '#platform/runtime.ts';
import { phoneApiPath as base } from './devices.ts';
import { registerPairingPage } from './pairing-page.ts';
import {
  asPhone,
  listForPhone,
  phoneInfoSchema,
  registerPhone,
  reportsSchema,
  takeReports,
  updatePhone,
} from './phone-protocol.ts';
import { openPhoneStreams } from './phone-streams.ts';

/** The server side of SMS Gateway for Android. Its paths and shapes are the app's, not our API's. */
export async function registerPhoneRoutes(
  server: FastifyInstance,
  runtime: Runtime,
): Promise<void> {
  const holdStream = await openPhoneStreams(server, runtime);
  registerPairingPage(server, runtime);

  server.post(`${base}/device`, async (request, reply) => {
    await countHit(runtime, `pair phone ${request.ip}`, { hits: 30, minutes: 10 });
    return reply
      .status(201)
      .send(await registerPhone(runtime, tokenOf(request), bodyOf(request, phoneInfoSchema)));
  });
  server.patch(`${base}/device`, async (request, reply) => {
    await asPhone(runtime, tokenOf(request), (scope, device) => {
      const { id, pushToken } = bodyOf(request, phoneInfoSchema);
      if (id !== device.id) throw new AppError('FORBIDDEN');
      return updatePhone(scope, id, { usesPush: Boolean(pushToken) });
    });
    return reply.status(204).send();
  });
  server.get(`${base}/device`, (request) => ({ externalIp: request.ip }));
  server.get<{ Querystring: { order?: string } }>(`${base}/message`, (request) =>
    asPhone(runtime, tokenOf(request), (scope, device) =>
      listForPhone(scope, device, request.query.order === 'lifo' ? 'desc' : 'asc'),
    ),
  );
  server.patch(`${base}/message`, async (request, reply) => {
    await asPhone(runtime, tokenOf(request), (scope, device) =>
      takeReports(scope, device, bodyOf(request, reportsSchema)),
    );
    return reply.status(204).send();
  });
  server.get(`${base}/events`, (request, reply) => holdStream(tokenOf(request), reply));
  server.get(`${base}/settings`, (request) =>
    asPhone(runtime, tokenOf(request), async () => ({
      gateway: { notification_channel: 'SSE_ONLY' },
    })),
  );
  server.get(`${base}/webhooks`, (request) => asPhone(runtime, tokenOf(request), async () => []));
}

function tokenOf(request: FastifyRequest): string {
  const token = bearerToken(request);
  if (!token) throw new AppError('UNAUTHORIZED', { reason: 'noPhoneToken' });
  return token;
}

function bodyOf<Body>(request: FastifyRequest, schema: z.ZodType<Body>): Body {
  const result = schema.safeParse(request.body);
  if (!result.success) throw new AppError('MALFORMED_REQUEST');
  return result.data;
}
