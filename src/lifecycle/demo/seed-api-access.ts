import { createKey } from '#organisation/api-keys/server/keys.ts';
import { createCategory } from '#organisation/permissions/server/save-category.ts';
import { createWebhook } from '#organisation/webhooks/server/save-webhook.ts';
import type { StaffScope } from '#platform/operations/scope.ts';

/** Nobody is shown the key, and the webhook is off, so the demo calls nowhere. */
export async function seedApiAccess(scope: StaffScope): Promise<void> {
  const { id } = await createCategory(scope, {
    name: 'Price list reader',
    rights: ['services.view'],
  });
  await createKey(scope, { name: 'Website', permissionCategoryId: id });
  await createWebhook(scope, {
    name: 'Bookkeeping',
    url: 'https://books.example/daybook',
    recordTypes: ['invoice', 'transaction'],
    active: false,
  });
}
