import { runHook } from '#platform/operations/hooks.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { deliverMail, type Mail } from './deliver-mail.ts';
import { UnansweredMail } from './smtp.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'managedMail.sending': object;
    'managedMail.unsent': object;
  }
}

/** Trying again does not help until the company buys more. */
export class NoEmailsLeft extends Error {}

/** Through the operator's mail server. With billing on it is counted first, and given back if it surely did not go. */
export async function deliverManagedMail(
  runtime: Runtime,
  { companyId, id }: { companyId: string; id: string },
  mail: Mail,
): Promise<void> {
  if (runtime.settings.DAYBOOK_BILLING === 'off') return deliverMail(runtime, id, mail);
  await inCompany(runtime, companyId, system, (scope) => runHook(scope, 'managedMail.sending', {}));
  try {
    await deliverMail(runtime, id, mail);
  } catch (error) {
    if (!(error instanceof UnansweredMail))
      await inCompany(runtime, companyId, system, (scope) =>
        runHook(scope, 'managedMail.unsent', {}),
      );
    throw error;
  }
}
