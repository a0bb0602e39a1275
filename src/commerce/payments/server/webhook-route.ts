import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Stripe } from 'stripe';
import { AppError } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { refreshAccount } from './account.ts';
import { syncCheckout } from './checkout.ts';
import { releaseHold } from './hold.ts';
import { findPayments } from './read-payments.ts';
import { syncRefunds } from './refunds.ts';
import { webhookPath, writeSettings } from './settings.ts';
import { keepRawBody, verifiedEvent } from './signed-event.ts';
import { askStripe, findConnection, idOf } from './stripe.ts';
import { findCompanyByAccount } from './sweep.ts';
import { tellDesk } from './tell-people.ts';

/** One address for all connected accounts, and one for each company with its own key. */
export async function registerStripeWebhooks(
  parent: FastifyInstance,
  runtime: Runtime,
): Promise<void> {
  await parent.register(async (server) => {
    keepRawBody(server);
    server.post(webhookPath, async (request, reply) => {
      const event = verifiedEvent(request, runtime.settings.DAYBOOK_STRIPE_WEBHOOK_SECRET);
      const companyId = event.account && (await findCompanyByAccount(runtime, event.account));
      if (companyId) await handleOnce(runtime, companyId, event);
      return reply.status(204).send();
    });
    server.post<{ Params: { companyId: string } }>(
      `${webhookPath}/:companyId`,
      async (request, reply) => {
        const companyId = idSchema.safeParse(request.params.companyId).data;
        if (!companyId) throw new AppError('FORBIDDEN');
        const event = verifiedEvent(
          request,
          (await findConnection(runtime, companyId))?.webhookSecret,
        );
        if (!event.account) await handleOnce(runtime, companyId, event);
        return reply.status(204).send();
      },
    );
  });
}

/** An event is noted only once it has been handled, so Stripe's retry makes up for a failure. */
async function handleOnce(runtime: Runtime, companyId: string, event: Stripe.Event): Promise<void> {
  const work = <Result>(run: (scope: Scope) => Promise<Result>): Promise<Result> =>
    inCompany(runtime, companyId, system, run);
  // A live endpoint is sent test events too.
  if ((await findConnection(runtime, companyId))?.isLive !== event.livemode) return;
  const { id } = event;
  if (
    await work(({ db }) =>
      db.selectFrom('stripeEvents').select('id').where('id', '=', id).executeTakeFirst(),
    )
  )
    return;

  await askStripe(runtime, () => readAfresh(runtime, companyId, event));
  await work(async (scope) => {
    const isFirst = await scope.db
      .insertInto('stripeEvents')
      .values({ id, receivedAt: scope.now.toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isFirst) await takeNote(scope, event);
    // Stripe sends nothing again after 30 days.
    await scope.db
      .deleteFrom('stripeEvents')
      .where('receivedAt', '<', minutesAfter(scope.now, -35 * minutesPerDay))
      .execute();
  });
}

/** The event only says where to look, and looking twice does no harm. */
async function readAfresh(runtime: Runtime, companyId: string, event: Stripe.Event): Promise<void> {
  const { object } = event.data;
  if (event.type === 'account.updated') await refreshAccount(runtime, companyId);
  if (!('object' in object)) return;
  if (object.object === 'checkout.session') return followSession(runtime, companyId, object.id);
  if (object.object !== 'charge' && object.object !== 'refund' && object.object !== 'dispute')
    return;

  const intent = idOf(object.payment_intent);
  const connection = await findConnection(runtime, companyId);
  if (!intent || !connection) return;
  // It may have overtaken the news of its payment.
  const { data } = await connection.stripe.checkout.sessions.list(
    { payment_intent: intent },
    connection.options,
  );
  for (const session of data) await followSession(runtime, companyId, session.id);
  await syncRefunds(runtime, companyId, intent);
}

async function followSession(
  runtime: Runtime,
  companyId: string,
  sessionId: string,
): Promise<void> {
  const [payment] = await inCompany(runtime, companyId, system, (scope) =>
    findPayments(scope, sql`session_id = ${sessionId}`),
  );
  if (payment && (await syncCheckout(runtime, payment))?.status === 'expired')
    await inCompany(runtime, companyId, system, (scope) => releaseHold(scope, payment.id));
}

async function takeNote(scope: Scope, event: Stripe.Event): Promise<void> {
  if (event.type === 'account.application.deauthorized' && event.account)
    await writeSettings(scope, { status: 'none', accountId: null });
  if (event.type !== 'charge.dispute.created') return;
  const intent = idOf(event.data.object.payment_intent);
  for (const payment of await findPayments(scope, sql`payment_intent = ${intent}`))
    await tellDesk(scope, 'disputed', payment, payment.amount);
}
