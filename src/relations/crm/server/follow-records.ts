import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Customer } from '#relations/customers/schemas.ts';
import { crmKinds } from '../schemas/shared.ts';
import { isOpenActivity } from './read-activities.ts';
import { isActiveLead } from './read-leads.ts';
import { isOpen } from './read-opportunities.ts';
import { subjectOf, tableOf } from './shared.ts';

export async function moveCustomerCrm(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  for (const kind of crmKinds)
    await scope.db
      .updateTable(tableOf[kind])
      .set({ customerId: toId })
      .where('customerId', '=', fromId)
      .execute();
}

/** What a deleted employee left unfinished goes to nobody, where the filter finds it. The rest keeps her name. */
export async function unassignCrm(
  scope: Scope,
  { employeeId }: { employeeId: string },
): Promise<void> {
  const unfinished = { lead: isActiveLead, opportunity: isOpen, activity: isOpenActivity };
  for (const kind of crmKinds) {
    const freed = await scope.db
      .updateTable(tableOf[kind])
      .set({ assigneeId: null })
      .where('assigneeId', '=', employeeId)
      .where(unfinished[kind])
      .returning(['id', 'customerId'])
      .execute();
    for (const record of freed)
      await recordChange(scope, subjectOf(kind), {
        ...record,
        verb: 'updated',
        before: { assigneeId: employeeId },
        after: { assigneeId: null },
      });
  }
}

/** A customer who says no has said it for the leads at her address too. */
export async function followWithdrawal(
  scope: Scope,
  { before, after }: Record<'before' | 'after', Pick<Customer, 'email' | 'emailConsent'>>,
): Promise<void> {
  if (before.email && before.emailConsent && !after.emailConsent)
    await withdrawLeadConsent(scope, { address: before.email, leadId: null });
}

/** For an address that has unsubscribed. Deleted leads too, because they can be restored. */
export async function withdrawLeadConsent(
  scope: Scope,
  { address, leadId }: { address: string; leadId: string | null },
): Promise<void> {
  const leads = await scope.db
    .updateTable('leads')
    .set({ emailConsentAt: null, updatedAt: scope.now.toISOString() })
    .where((eb) => eb('email', '=', address).or('id', '=', leadId))
    .where('emailConsentAt', 'is not', null)
    .returning(['id', 'customerId'])
    .execute();
  for (const lead of leads)
    await recordChange(scope, subjectOf('lead'), {
      ...lead,
      verb: 'updated',
      before: { emailConsent: true },
      after: { emailConsent: false },
    });
}
