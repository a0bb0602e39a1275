import { notFound } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openSignedId, signLink } from '#platform/operations/signed-link.ts';
import { createTranslator } from '#platform/translate.ts';
import { withdrawLeadConsent } from '#relations/crm/server/follow-records.ts';
import { updateCustomer } from '#relations/customers/server/save-customer.ts';
import { campaignsMessages } from '../messages/all.ts';
import { announceProgress } from './read-campaigns.ts';

export const translator = createTranslator(campaignsMessages);
export const unsubscribePath = '/unsubscribe';
/** In a test message, which belongs to nobody. */
export const testToken = 'test';
const purpose = 'unsubscribe';

type Subscriber = {
  id: string;
  campaignId: string;
  customerId: string | null;
  leadId: string | null;
  address: string;
};

export function unsubscribeToken(scope: Scope, recipientId: string): string {
  return signLink(scope, purpose, recipientId);
}

export function unsubscribeUrl({ settings, companyId }: Scope, token: string): string {
  return `${settings.publicUrl}${unsubscribePath}/${companyId}/${token}`;
}

export function findSubscriber(scope: Scope, token: string): Promise<Subscriber> {
  return scope.db
    .selectFrom('campaignRecipients')
    .select(['id', 'campaignId', 'customerId', 'leadId', 'address'])
    .where('id', '=', openSignedId(scope, purpose, token))
    .executeTakeFirstOrThrow(notFound);
}

/** Withdraws the consent of everyone at the address, or the next campaign would reach it in another's name. */
export async function unsubscribe(scope: Scope, subscriber: Subscriber): Promise<void> {
  const customers = await scope.db
    .selectFrom('customers')
    .select('id')
    .where((eb) => eb('email', '=', subscriber.address).or('id', '=', subscriber.customerId))
    .where('emailConsentAt', 'is not', null)
    .where('archivedAt', 'is', null)
    .orderBy('id')
    .execute();
  for (const { id } of customers) await updateCustomer(scope, { id, emailConsent: false });
  await withdrawLeadConsent(scope, subscriber);
  await scope.db
    .updateTable('campaignRecipients')
    .set({ unsubscribedAt: scope.now.toISOString() })
    .where('id', '=', subscriber.id)
    .where('unsubscribedAt', 'is', null)
    .execute();
  await announceProgress(scope, subscriber.campaignId);
}
