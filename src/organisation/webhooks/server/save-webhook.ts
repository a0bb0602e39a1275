import { randomBytes } from 'node:crypto';
import { AppError, invalidField, notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { lock } from '#platform/database/locks.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { isPlainlyPrivate } from '#platform/public-hosts.ts';
import type { NewWebhook, SignedWebhook, Webhook, WebhookChanges } from '../schemas.ts';
import { switchOff } from './deliver.ts';
import { startDelivering } from './jobs.ts';
import { listWebhooks, readWebhook, webhookSubject } from './read-webhooks.ts';

const mostWebhooks = 10;

export async function createWebhook(scope: Scope, input: NewWebhook): Promise<SignedWebhook> {
  refusePrivate(scope, input.url);
  await lock(scope, 'webhooks');
  if ((await listWebhooks(scope)).length >= mostWebhooks)
    throw new AppError('TOO_MANY_WEBHOOKS', { maximum: mostWebhooks });
  const secret = newSecret();
  const { id } = await scope.db
    .insertInto('webhooks')
    .values({ ...input, sealedSecret: scope.secrets.seal(secret), ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await readWebhook(scope, { id });
  await recordChange(scope, webhookSubject, { verb: 'created', id, after });
  return { ...after, secret };
}

export async function updateWebhook(
  scope: Scope,
  { id, expected, ...fields }: WebhookChanges,
): Promise<Webhook> {
  const before = await lockWebhook(scope, id);
  refuseStale(before, expected);
  if (fields.url) refusePrivate(scope, fields.url);
  await scope.db
    .updateTable('webhooks')
    .set({ ...fields, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  if (fields.active === false) await switchOff(scope, id);
  const after = await readWebhook(scope, { id });
  await recordChange(scope, webhookSubject, { verb: 'updated', id, before, after });
  return after;
}

export async function replaceSecret(scope: Scope, { id }: { id: string }): Promise<SignedWebhook> {
  const webhook = await lockWebhook(scope, id);
  const secret = newSecret();
  await scope.db
    .updateTable('webhooks')
    .set({ sealedSecret: scope.secrets.seal(secret) })
    .where('id', '=', id)
    .execute();
  await recordChange(scope, webhookSubject, { verb: 'secretChanged', id });
  return { ...webhook, secret };
}

export async function deleteWebhook(scope: Scope, { id }: { id: string }): Promise<Done> {
  const before = await lockWebhook(scope, id);
  await scope.db.deleteFrom('webhooks').where('id', '=', id).execute();
  await recordChange(scope, webhookSubject, { verb: 'deleted', id, before });
  return done;
}

export async function sendTest(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lockActive(scope, id);
  const now = scope.now.toISOString();
  await scope.db
    .insertInto('webhookDeliveries')
    .values({
      webhookId: id,
      type: 'webhook.test',
      recordId: id,
      changedFields: [],
      dueAt: now,
      createdAt: now,
    })
    .execute();
  await startDelivering(scope);
  return done;
}

export async function redeliver(
  scope: Scope,
  { id, deliveryId }: { id: string; deliveryId: string },
): Promise<Done> {
  await scope.db
    .updateTable('webhookDeliveries')
    .set({ status: 'pending', dueAt: scope.now.toISOString() })
    .where('webhookId', '=', id)
    .where('id', '=', deliveryId)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
  await lockActive(scope, id);
  await startDelivering(scope);
  return done;
}

async function lockWebhook(scope: Scope, id: string): Promise<Webhook> {
  await lock(scope, 'webhooks');
  return readWebhook(scope, { id });
}

async function lockActive(scope: Scope, id: string): Promise<void> {
  if (!(await lockWebhook(scope, id)).active) throw new AppError('WEBHOOK_OFF');
}

function refusePrivate(scope: Scope, url: string): void {
  if (isPlainlyPrivate(scope.settings, new URL(url).hostname))
    throw invalidField('url', 'privateHost');
}

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}
