import { AppError, invalidField } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Campaign, canTake, type Step } from '../schemas.ts';
import { beginSending, enter } from './campaign-state.ts';
import { sendCampaignJob } from './jobs.ts';
import { lockCampaign, readCampaign, type StoredCampaign } from './read-campaigns.ts';

export async function scheduleCampaign(
  scope: Scope,
  { id, scheduledAt }: { id: string; scheduledAt: string },
): Promise<Campaign> {
  const campaign = await lockFor(scope, id, 'schedule');
  if (new Date(scheduledAt) <= scope.now) throw invalidField('scheduledAt', 'mailPastTime');
  const dueAt = new Date(scheduledAt).toISOString();
  await enter(scope, campaign, 'scheduled', { scheduledAt: dueAt, dueAt });
  return readCampaign(scope, { id });
}

export async function takeStep(
  scope: Scope,
  id: string,
  step: Exclude<Step, 'schedule'>,
): Promise<Campaign> {
  const campaign = await lockFor(scope, id, step);
  if (step === 'unschedule') await enter(scope, campaign, 'draft', { scheduledAt: null });
  else if (step === 'pause') await enter(scope, campaign, 'paused');
  else if (step === 'cancel') {
    await enter(scope, campaign, 'cancelled', { finishedAt: scope.now.toISOString() });
    await scope.db
      .updateTable('campaignRecipients')
      .set({ status: 'skipped', dueAt: null, failure: null })
      .where('campaignId', '=', id)
      .where('status', '=', 'pending')
      .execute();
  } else {
    if (!(await beginSending(scope, campaign)))
      throw new AppError('CAMPAIGN_REFUSED', { reason: 'noAudience' });
    await scope.jobs.queue(scope, sendCampaignJob, id);
  }
  return readCampaign(scope, { id });
}

async function lockFor(scope: Scope, id: string, step: Step): Promise<StoredCampaign> {
  const campaign = await lockCampaign(scope, id);
  if (!canTake(step, campaign.status))
    throw new AppError('CAMPAIGN_REFUSED', { status: campaign.status });
  return campaign;
}
