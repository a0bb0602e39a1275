import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Stripe } from 'stripe';
import { AppError } from '#core/errors.ts';

/** Call it in a plugin of its own. The signature is over the exact bytes. */
export function keepRawBody(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
}

export function verifiedEvent(
  { body, headers }: FastifyRequest,
  secret?: string | null,
): Stripe.Event {
  if (!secret || !Buffer.isBuffer(body)) throw new AppError('FORBIDDEN');
  try {
    return Stripe.webhooks.constructEvent(body, String(headers['stripe-signature']), secret);
  } catch {
    throw new AppError('FORBIDDEN');
  }
}
