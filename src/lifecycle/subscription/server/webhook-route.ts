import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { keepRawBody, verifiedEvent } from '#commerce/payments/server/signed-event.ts';
import { idSchema } from '#core/schemas.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { followPurchase } from './checkout.ts';
import { findOpenPurchase } from './purchases.ts';

const sessionSchema = z.object({
  metadata: z.object({ companyId: idSchema, purchaseId: idSchema }),
});

/** Events of the operator's own account. One only says where to look, so repeats and strangers do no harm. */
export async function registerSubscriptionWebhook(
  parent: FastifyInstance,
  runtime: Runtime,
): Promise<void> {
  await parent.register(async (server) => {
    keepRawBody(server);
    server.post('/webhooks/subscriptions', async (request, reply) => {
      const event = verifiedEvent(request, runtime.settings.DAYBOOK_BILLING_WEBHOOK_SECRET);
      const named = sessionSchema.safeParse(event.data.object).data?.metadata;
      const open = named && (await inCompany(runtime, named.companyId, system, findOpenPurchase));
      if (open && open.id === named.purchaseId)
        await followPurchase(runtime, open.companyId, open.id);
      return reply.status(204).send();
    });
  });
}
