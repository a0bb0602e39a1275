import { sql } from 'kysely';
import { minutesAfter } from '#core/time/dates.ts';
import { sendByMail } from '#messaging/outbox/server/send-by-mail.ts';
import type { Outcome } from '#messaging/outbox/server/write-message.ts';
import { isExpired } from '#organisation/entitlements/server/enforce.ts';
import { employeesWith } from '#organisation/permissions/server/rights-of.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { notify } from '#relations/notices/server/notify.ts';
import type { CampaignFailure } from '../schemas.ts';
import { findConsenting } from './audience.ts';
import { beginSending, enter } from './campaign-state.ts';
import { announceProgress, lockCampaign, type StoredCampaign } from './read-campaigns.ts';
import { unsubscribeToken } from './unsubscribe.ts';
import { writeLetter } from './write-letter.ts';

/** Longer than a send may take. */
const claimMinutes = 3;
/** Workers look once a minute, so they may make up for this much and no more. */
const catchUpMinutes = 2;
const retryMinutes = 15;
const mostAttempts = 4;
/** More than bad luck: the account is blocked or over its limit, and going on would waste the list. */
const mostFailuresInRow = 10;

type Claim = { id: string; attempts: number; mail: Mail };

/** Does the next thing that is due, and says whether there was one. */
export async function sendNext(
  runtime: Runtime,
  companyId: string,
  campaignId: string,
): Promise<boolean> {
  const claim = await inCompany(runtime, companyId, system, (scope) =>
    claimNext(scope, campaignId),
  );
  if (typeof claim === 'boolean') return claim;
  const outcome = await sendByMail(runtime, { companyId, id: claim.id }, claim.mail);
  await inCompany(runtime, companyId, system, (scope) => settle(scope, campaignId, claim, outcome));
  return true;
}

async function claimNext(scope: Scope, id: string): Promise<Claim | boolean> {
  const { db, now } = scope;
  const campaign = await db
    .selectFrom('campaigns')
    .selectAll()
    .where('id', '=', id)
    .where('dueAt', '<=', now.toISOString())
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!campaign?.dueAt) return false;
  if (await isExpired(scope)) {
    await fail(scope, campaign, 'noSubscription');
    return false;
  }
  if (campaign.status === 'scheduled') {
    if (!(await beginSending(scope, campaign))) await fail(scope, campaign, 'noAudience');
    return true;
  }

  const recipient = await db
    .selectFrom('campaignRecipients')
    .selectAll()
    .where('campaignId', '=', id)
    .where('dueAt', '<=', now.toISOString())
    .orderBy('dueAt')
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  if (!recipient) {
    await reviewProgress(scope, campaign);
    return false;
  }
  const row = db.updateTable('campaignRecipients').where('id', '=', recipient.id);
  const person = await findConsenting(scope, recipient);
  if (!person) {
    await row.set({ status: 'skipped', failure: 'noConsent', dueAt: null }).execute();
    await announceProgress(scope, id);
    return true;
  }
  await row.set({ dueAt: minutesAfter(now, claimMinutes) }).execute();
  const paceFrom = Math.max(
    Date.parse(campaign.dueAt),
    Date.parse(minutesAfter(now, -catchUpMinutes)),
  );
  await db
    .updateTable('campaigns')
    .set({ dueAt: minutesAfter(new Date(paceFrom), 60 / campaign.perHour) })
    .where('id', '=', id)
    .execute();
  const reader = {
    ...person,
    address: recipient.address,
    token: unsubscribeToken(scope, recipient.id),
  };
  return { ...recipient, mail: await writeLetter(scope, campaign, reader) };
}

async function settle(
  scope: Scope,
  campaignId: string,
  claim: Claim,
  outcome: Outcome,
): Promise<void> {
  const { db, now } = scope;
  const campaign = await lockCampaign(scope, campaignId);
  const failure = 'failure' in outcome ? outcome.failure : null;
  // Any other fault is the sender's, and costs the recipient no attempt.
  const isTried = failure === null || failure === 'rejected' || failure === 'unknown';
  const attempts = claim.attempts + Number(isTried);
  const waits = !isTried || (outcome.status === 'retry' && attempts < mostAttempts);
  const isCancelled = campaign.status === 'cancelled';
  await db
    .updateTable('campaignRecipients')
    .set({
      attempts,
      failure,
      status: !failure ? 'sent' : !waits ? 'failed' : isCancelled ? 'skipped' : 'pending',
      dueAt:
        waits && !isCancelled ? minutesAfter(now, isTried ? retryMinutes * attempts : 0) : null,
      sentAt: failure ? null : now.toISOString(),
    })
    .where('id', '=', claim.id)
    .execute();
  await announceProgress(scope, campaignId);
  if (!campaign.dueAt) return;

  // A second try of a few full mailboxes says nothing about the sender.
  const isWarning = failure !== null && (!isTried || claim.attempts === 0);
  const failuresInRow = failure ? campaign.failuresInRow + Number(isWarning) : 0;
  const dueAt = isTried ? campaign.dueAt : minutesAfter(now, 1);
  await db
    .updateTable('campaigns')
    .set({ failuresInRow, dueAt })
    .where('id', '=', campaignId)
    .execute();
  if (failuresInRow >= mostFailuresInRow) await forgiveRefusals(scope, campaignId);
  if (failure && (failuresInRow >= mostFailuresInRow || failure === 'noEmails'))
    await fail(scope, campaign, failure);
  else await reviewProgress(scope, { ...campaign, dueAt });
}

/** A server that is over its limit refuses for good too, so those refused since the last success get another try. */
async function forgiveRefusals({ db, now }: Scope, campaignId: string): Promise<void> {
  const lastSent = db
    .selectFrom('campaignRecipients')
    .select(sql<number>`coalesce(max(position), 0)`.as('position'))
    .where('campaignId', '=', campaignId)
    .where('status', '=', 'sent');
  await db
    .updateTable('campaignRecipients')
    .set({ status: 'pending', dueAt: now.toISOString() })
    .where('campaignId', '=', campaignId)
    .where('status', '=', 'failed')
    .where('failure', '=', 'rejected')
    .where('attempts', '=', 1)
    .where('position', '>', lastSent)
    .execute();
}

async function reviewProgress(scope: Scope, campaign: StoredCampaign): Promise<void> {
  const pending = scope.db
    .selectFrom('campaignRecipients')
    .select('id')
    .where('campaignId', '=', campaign.id)
    .where('dueAt', 'is not', null)
    .limit(1);
  if (await pending.where('attempts', '=', 0).executeTakeFirst()) return;
  if (!(await pending.executeTakeFirst()))
    await enter(scope, campaign, 'completed', { finishedAt: scope.now.toISOString() });
  else if (campaign.status === 'sending')
    await enter(scope, campaign, 'sent', { dueAt: campaign.dueAt });
}

async function fail(
  scope: Scope,
  campaign: StoredCampaign,
  failure: CampaignFailure,
): Promise<void> {
  await enter(scope, campaign, 'failed', { failure });
  for (const employeeId of await employeesWith(scope, 'campaigns.edit'))
    await notify(scope, employeeId, {
      message: 'campaigns:notices.failed',
      values: { name: campaign.name },
      link: `/campaigns?open=${campaign.id}`,
      toast: 'negative',
    });
}
