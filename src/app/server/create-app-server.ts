import type { FastifyInstance } from 'fastify';
import { registerStripeWebhooks } from '#commerce/payments/server/webhook-route.ts';
import { notFound } from '#core/errors.ts';
import { registerSubscriptionWebhook } from '#lifecycle/subscription/server/webhook-route.ts';
import { registerUnsubscribe } from '#messaging/campaigns/server/unsubscribe-route.ts';
import { registerMailFrame } from '#messaging/mail/server/frame-route.ts';
import { registerPhoneRoutes } from '#messaging/sms/server/phone-routes.ts';
import { registerTwilioCallback } from '#messaging/sms/server/twilio-route.ts';
import { createServer } from '#platform/http/create-server.ts';
import { registerAssets, sendPage } from '#platform/http/pages.ts';
import type { Runtime } from '#platform/runtime.ts';
import { registerPublicPage } from '#storefront/booking/server/page-routes.ts';
import { router } from './router.ts';

export async function createAppServer(runtime: Runtime): Promise<FastifyInstance> {
  const server = await createServer(runtime, router);
  await registerAssets(server);
  await registerStripeWebhooks(server, runtime);
  await registerSubscriptionWebhook(server, runtime);
  await registerPhoneRoutes(server, runtime);
  await registerTwilioCallback(server, runtime);
  await registerUnsubscribe(server, runtime);
  registerMailFrame(server, runtime);
  registerPublicPage(server, runtime);

  // The staff app routes in the browser, and has its own not-found page.
  server.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) &&
      !/^\/(api|assets)\/|^[^?]*\.\w+(\?|$)/.test(request.url);
    if (!isPage) throw notFound();
    return sendPage(reply, 'staff');
  });
  return server;
}
