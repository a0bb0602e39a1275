import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { AppError, notFound } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import { lockMessage, settleMessage } from '#messaging/outbox/server/write-message.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { twilioAccount } from './sms-settings.ts';
import { isSignedByTwilio, twilioCallbackPath } from './twilio.ts';

const paramsSchema = z.object({ companyId: idSchema, id: idSchema });

/** The address names the message, because a callback can arrive before the answer to its request. */
export async function registerTwilioCallback(
  parent: FastifyInstance,
  runtime: Runtime,
): Promise<void> {
  await parent.register(async (server) => {
    server.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (_request, body, done) => done(null, body),
    );
    server.post(`${twilioCallbackPath}/:companyId/:id`, async (request, reply) => {
      const params = paramsSchema.safeParse(request.params).data;
      if (!params) throw notFound();
      const fields = new URLSearchParams(typeof request.body === 'string' ? request.body : '');
      await inCompany(runtime, params.companyId, system, async (scope) => {
        const message = await lockMessage(scope, params.id);
        const account = message && (await twilioAccount(scope, message.method));
        const url = `${runtime.settings.publicUrl}${request.url}`;
        if (
          !message ||
          !account ||
          !isSignedByTwilio(
            account.authToken,
            url,
            fields,
            String(request.headers['x-twilio-signature']),
          )
        )
          throw new AppError('FORBIDDEN');

        const status = fields.get('MessageStatus') ?? '';
        if (status === 'sent' || status === 'delivered')
          await settleMessage(scope, message, { status });
        if (['failed', 'undelivered', 'canceled'].includes(status))
          await settleMessage(scope, message, {
            status: 'failed',
            failure: 'undelivered',
            detail: fields.get('ErrorCode'),
          });
      });
      return reply.status(204).send();
    });
  });
}
