export const leadStatuses = [
  'new',
  'contacted',
  'qualified',
  'unqualified',
  'lost',
  'converted',
] as const;
export type LeadStatus = (typeof leadStatuses)[number];
/** Every other lead is active. */
export const finishedStatuses: readonly LeadStatus[] = ['lost', 'converted'];

export const sources = [
  'website',
  'social_media',
  'email_campaign',
  'referral',
  'cold_call',
  'event',
  'partner',
  'advertisement',
  'other',
] as const;

export const stages = [
  'prospecting',
  'qualification',
  'proposal',
  'negotiation',
  'closed_won',
  'closed_lost',
] as const;
export type Stage = (typeof stages)[number];

export const activityTypes = ['call', 'email', 'meeting', 'task', 'note', 'follow_up'] as const;
export const activityStatuses = ['pending', 'in_progress', 'completed', 'cancelled'] as const;

export const highestScore = 100;

export const usualProbability: Record<Stage, number> = {
  prospecting: 10,
  qualification: 25,
  proposal: 50,
  negotiation: 75,
  closed_won: 100,
  closed_lost: 0,
};

export function isClosed(stage: Stage): boolean {
  return stage === 'closed_won' || stage === 'closed_lost';
}

/** A probability follows the stage, unless someone has judged it for herself. A closed one is certain. */
export function probabilityIn(
  stage: Stage,
  given?: number,
  before?: { stage: Stage; probability: number },
): number {
  if (isClosed(stage)) return usualProbability[stage];
  if (given !== undefined) return given;
  const isJudged = before && before.probability !== usualProbability[before.stage];
  return isJudged ? before.probability : usualProbability[stage];
}
