import { notFound } from '#core/errors.ts';
import { isRecordType } from '#core/record-types.ts';
import type { Page } from '#core/schemas.ts';
import { paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Delivery, DeliveryQuery, Webhook } from '../schemas.ts';

export const webhookSubject: Subject = { name: 'webhook', message: 'WEBHOOKS', audience: 'admin' };

export async function listWebhooks(scope: Scope): Promise<Webhook[]> {
  const rows = await scope.db
    .selectFrom('webhooks')
    .select(['id', 'name', 'url', 'recordTypes', 'active'])
    .select((eb) =>
      eb
        .selectFrom('webhookDeliveries')
        .select('problem')
        .whereRef('webhookId', '=', 'webhooks.id')
        .where('attemptedAt', 'is not', null)
        .orderBy('position', 'desc')
        .limit(1)
        .as('problem'),
    )
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  return rows.map(({ problem, recordTypes, ...webhook }) => ({
    ...webhook,
    recordTypes: recordTypes.filter(isRecordType),
    isFailing: problem !== null,
  }));
}

export async function readWebhook(scope: Scope, { id }: { id: string }): Promise<Webhook> {
  const webhook = (await listWebhooks(scope)).find((candidate) => candidate.id === id);
  if (!webhook) throw notFound();
  return webhook;
}

export async function listDeliveries(scope: Scope, query: DeliveryQuery): Promise<Page<Delivery>> {
  await readWebhook(scope, query);
  const deliveries = scope.db
    .selectFrom('webhookDeliveries')
    .select(['id', 'type', 'recordId', 'status', 'attempts', 'createdAt', 'attemptedAt', 'dueAt'])
    .select(['responseStatus', 'problem'])
    .where('webhookId', '=', query.id)
    .orderBy('position', 'desc');
  return paginate(query.status ? deliveries.where('status', '=', query.status) : deliveries, query);
}
