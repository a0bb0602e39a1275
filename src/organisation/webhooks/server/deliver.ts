import { groupBy } from '#core/collections.ts';
import { minutesAfter } from '#core/time/dates.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Runtime } from '#platform/runtime.ts';
import { type Outcome, postEvent } from './post-event.ts';
import { webhookSubject } from './read-webhooks.ts';

/** The waits between attempts, about three days in all. */
const retryMinutes = [1, 5, 30, 120, 300, 600, 840, 1200, 1440];
/** A delivery whose process died is taken up again after this. */
const claimMinutes = 3;
const perRound = 20;
const gone = 410;

type Claim = {
  id: string;
  webhookId: string;
  type: string;
  recordId: string;
  changedFields: string[];
  attempts: number;
  createdAt: string;
  url: string;
  sealedSecret: string;
};

/** Sends a round of what is due, all at once, with no transaction open. True if more may be due. */
export async function deliverDue(runtime: Runtime, companyId: string): Promise<boolean> {
  const claims = await inCompany(runtime, companyId, system, claimDue);
  if (claims.length === 0) return false;
  const attempts = await Promise.all(
    claims.map(async (claim) => ({ ...claim, outcome: await send(runtime, claim) })),
  );
  await inCompany(runtime, companyId, system, async (scope) => {
    for (const attempt of attempts) await noteOutcome(scope, attempt, attempt.outcome);
    for (const [id, own] of groupBy(attempts, ({ webhookId }) => webhookId)) {
      if (own.some(({ outcome }) => outcome.responseStatus === gone)) await retire(scope, id);
      await announce(scope, { message: { type: 'WEBHOOKS_UPDATE', ids: [id] }, audience: 'admin' });
    }
  });
  return claims.length === perRound;
}

/** What was still waiting is given up. It can be sent again by hand. */
export async function switchOff(scope: Scope, webhookId: string): Promise<void> {
  await scope.db
    .updateTable('webhookDeliveries')
    .set((eb) => ({
      status: 'failed',
      dueAt: null,
      problem: eb.fn.coalesce('problem', eb.val('switchedOff' as const)),
    }))
    .where('webhookId', '=', webhookId)
    .where('status', '=', 'pending')
    .execute();
}

async function claimDue(scope: Scope): Promise<Claim[]> {
  const claims = await scope.db
    .selectFrom('webhookDeliveries as delivery')
    .innerJoin('webhooks', 'webhooks.id', 'delivery.webhookId')
    .select(['delivery.id', 'webhookId', 'type', 'recordId', 'changedFields', 'attempts'])
    .select(['delivery.createdAt', 'url', 'sealedSecret'])
    .where('dueAt', '<=', scope.now.toISOString())
    .orderBy('position')
    .limit(perRound)
    .forUpdate('delivery')
    .skipLocked()
    .execute();
  if (claims.length > 0)
    await scope.db
      .updateTable('webhookDeliveries')
      .set({ dueAt: minutesAfter(scope.now, claimMinutes) })
      .where(
        isAnyOf(
          'id',
          claims.map(({ id }) => id),
        ),
      )
      .execute();
  return claims;
}

async function send(runtime: Runtime, claim: Claim): Promise<Outcome> {
  const secret = runtime.secrets.tryOpen(claim.sealedSecret);
  if (secret === null) return { responseStatus: null, problem: 'unreadable' };
  return postEvent(runtime.settings, {
    id: claim.id,
    url: new URL(claim.url),
    secret,
    now: runtime.clock(),
    body: JSON.stringify({
      type: claim.type,
      timestamp: claim.createdAt,
      data: { id: claim.recordId, changedFields: claim.changedFields },
    }),
  });
}

async function noteOutcome(scope: Scope, { id, attempts }: Claim, outcome: Outcome): Promise<void> {
  const wait = outcome.problem ? retryMinutes[attempts] : undefined;
  const delivery = scope.db.updateTable('webhookDeliveries').where('id', '=', id);
  // One that was switched off meanwhile must not start waiting again.
  await (outcome.problem ? delivery.where('status', '=', 'pending') : delivery)
    .set({
      ...outcome,
      attempts: attempts + 1,
      attemptedAt: scope.now.toISOString(),
      status: wait ? 'pending' : outcome.problem ? 'failed' : 'delivered',
      dueAt: wait ? minutesAfter(scope.now, wait) : null,
    })
    .execute();
}

/** By the convention, 410 asks the sender to stop. */
async function retire(scope: Scope, id: string): Promise<void> {
  await scope.db.updateTable('webhooks').set({ active: false }).where('id', '=', id).execute();
  await switchOff(scope, id);
  await recordChange(scope, webhookSubject, {
    verb: 'updated',
    id,
    before: { active: true },
    after: { active: false },
  });
}
