import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { audienceSchema, type CampaignStatus } from '../schemas.ts';
import { addRecipients } from './audience.ts';
import { campaignSubject, type StoredCampaign } from './read-campaigns.ts';

type Columns = Partial<
  Pick<
    StoredCampaign,
    'dueAt' | 'scheduledAt' | 'startedAt' | 'finishedAt' | 'failure' | 'failuresInRow'
  >
>;

/** Moves a locked campaign to a state. Without a `dueAt` nothing more happens by itself. */
export async function enter(
  scope: Scope,
  campaign: StoredCampaign,
  status: CampaignStatus,
  columns: Columns = {},
): Promise<void> {
  const { id, name, scheduledAt } = campaign;
  const next = {
    dueAt: null,
    failure: null,
    ...columns,
    status,
    updatedAt: scope.now.toISOString(),
  };
  await scope.db.updateTable('campaigns').set(next).where('id', '=', id).execute();
  await recordChange(scope, campaignSubject, {
    verb: 'updated',
    id,
    before: { name, status: campaign.status, scheduledAt },
    after: { name, status, scheduledAt: { ...campaign, ...next }.scheduledAt },
  });
}

/** The audience is fixed at the first start. Returns false if it is empty. */
export async function beginSending(scope: Scope, campaign: StoredCampaign): Promise<boolean> {
  const now = scope.now.toISOString();
  const audience = audienceSchema.parse(campaign.audience);
  if (!campaign.startedAt && (await addRecipients(scope, campaign.id, audience)) === 0)
    return false;
  await enter(scope, campaign, 'sending', {
    dueAt: now,
    startedAt: campaign.startedAt ?? now,
    failuresInRow: 0,
  });
  return true;
}
