import { z } from 'zod';
import { systemScope } from '#platform/database/system-scope.ts';
import { defineJob, type Job } from '#platform/jobs/job.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import { sendNext } from './send-next.ts';

/** After this a campaign goes to the back of the queue, so that it holds up no other. */
const turnMilliseconds = 10_000;

export const sendCampaignJob: Job<z.ZodString> = defineJob({
  name: 'send-campaign',
  payload: z.string(),
  async run({ runtime, companyId }, id): Promise<void> {
    if (!companyId) return;
    const deadline = performance.now() + turnMilliseconds;
    while (performance.now() < deadline) if (!(await sendNext(runtime, companyId, id))) return;
    await inCompany(runtime, companyId, system, (scope) =>
      scope.jobs.queue(scope, sendCampaignJob, id),
    );
  },
});

/** Who is still to be written to is kept in our own tables, so a lost job or a restart loses nothing. */
export const findDueCampaignsJob = defineJob({
  name: 'find-due-campaigns',
  cron: '* * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const due = await systemScope(runtime.database)
      .selectFrom('campaigns')
      .select(['companyId', 'id'])
      .where('dueAt', '<=', runtime.clock().toISOString())
      .execute();
    for (const { companyId, id } of due)
      await inCompany(runtime, companyId, system, (scope) =>
        scope.jobs.queue(scope, sendCampaignJob, id),
      );
  },
});
