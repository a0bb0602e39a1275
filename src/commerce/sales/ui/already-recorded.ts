import type { Transaction } from '#commerce/finance/schemas.ts';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';

/** When an answer was lost and the form has changed since, the transaction that the first try made. */
export async function alreadyRecorded(error: unknown): Promise<Transaction> {
  const { is, data } = toFailure(error);
  if (!is('IDEMPOTENCY_KEY_REUSED') || typeof data.id !== 'string') throw error;
  return client.transactions.get({ id: data.id });
}
