import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { ParticipantStatus } from '../schemas.ts';
import { readRun } from './read-occurrences.ts';
import { recordParticipant } from './read-participants.ts';
import { lockSeats, moveUp } from './waiting-list.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'participant.merging': { fromId: string; toId: string };
  }
}

/** Of two seats on one date, the one whose status comes first is kept. */
const precedence: ParticipantStatus[] = [
  'confirmed',
  'registered',
  'no-show',
  'waitingList',
  'cancelled',
];

export async function mergeParticipants(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  const { db } = scope;
  await lockSeats(scope);
  const lists = await db
    .deleteFrom('eventDedicatedCustomers')
    .where('customerId', '=', fromId)
    .returning('eventId')
    .execute();
  for (const { eventId } of lists)
    await db
      .insertInto('eventDedicatedCustomers')
      .values({ eventId, customerId: toId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();

  const joined = await db
    .selectFrom('participants')
    .select(['id', 'runId'])
    .where('customerId', '=', fromId)
    .execute();
  for (const { id, runId } of joined) {
    const twin = await db
      .selectFrom('participants')
      .select('id')
      .where('runId', '=', runId)
      .where('customerId', '=', toId)
      .executeTakeFirst();
    if (twin) {
      await runHook(scope, 'participant.merging', { fromId: id, toId: twin.id });
      await foldInto(scope, id, twin.id);
      await moveUp(scope, runId);
    } else {
      await db.updateTable('participants').set({ customerId: toId }).where('id', '=', id).execute();
    }
    await recordParticipant(scope, await readRun(scope, runId), {
      verb: 'merged',
      id,
      customerId: toId,
      before: { customerId: fromId },
      after: { customerId: toId },
    });
  }
}

/** One person who joined twice keeps the better seat of each date, the earlier place, and both payments. */
async function foldInto({ db }: Scope, id: string, keptId: string): Promise<void> {
  const seats = await db
    .selectFrom('seats')
    .selectAll()
    .where('participantId', 'in', [id, keptId])
    .execute();
  const gone = await db
    .deleteFrom('participants')
    .where('id', '=', id)
    .returning(['paidAmount', 'position'])
    .executeTakeFirstOrThrow();
  const worstFirst = seats.toSorted(
    (first, second) =>
      precedence.indexOf(second.status) - precedence.indexOf(first.status) ||
      Number(first.attended) - Number(second.attended),
  );
  for (const { occurrenceId, status, attended, dueAmount } of worstFirst) {
    await db
      .insertInto('seats')
      .values({ occurrenceId, participantId: keptId, status, attended, dueAmount })
      .onConflict((conflict) =>
        conflict
          .columns(['companyId', 'occurrenceId', 'participantId'])
          .doUpdateSet({ status, attended }),
      )
      .execute();
  }
  await db
    .updateTable('participants')
    .set((eb) => ({
      paidAmount: eb('paidAmount', '+', gone.paidAmount),
      position: eb.fn('least', ['position', eb.val(gone.position)]),
    }))
    .where('id', '=', keptId)
    .execute();
}
