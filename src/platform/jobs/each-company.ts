import type { Runtime } from '#platform/runtime.ts';

/** For a job that serves every company: a failure in one is logged, and the others have their turn. */
export async function eachCompany(
  { logger }: Runtime,
  companies: ReadonlyArray<{ companyId: string }>,
  work: (companyId: string) => Promise<unknown>,
): Promise<void> {
  for (const { companyId } of companies)
    await work(companyId).catch((error: unknown) =>
      logger.error({ err: error, companyId }, 'job failed in a company'),
    );
}
