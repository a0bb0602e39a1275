import { z } from 'zod';
import { groupBy } from '#core/collections.ts';
import { lock } from '#platform/database/locks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { bookingSchema } from './booking.ts';
import { tellCustomer } from './tell-customer.ts';
import { tellStaff } from './tell-staff.ts';
import { withdrawOutdated } from './withdraw-outdated.ts';

const newsSchema = z.object({
  type: z.enum([
    'created',
    'updating',
    'cancelled',
    'completed',
    'deleted',
    'waitingListJoined',
    'waitingListPromoted',
  ]),
  booking: bookingSchema,
  toCustomer: z.boolean(),
  /** Whose calendar it is or was in. Null: staff are not told. */
  staffIds: z.array(z.string()).nullable(),
  actorId: z.string().nullable(),
});
export type News = z.infer<typeof newsSchema>;

/** Makes the messages for the oldest transaction's news, and says whether there was any. */
export async function tellNews(scope: Scope): Promise<boolean> {
  const { db } = scope;
  await lock(scope, 'news');
  const rows = await db
    .deleteFrom('bookingNews')
    .where(
      'transactionId',
      '=',
      db.selectFrom('bookingNews').select('transactionId').orderBy('id').limit(1),
    )
    .returning(['id', 'news'])
    .execute();
  const all = rows
    .toSorted((first, second) => first.id - second.id)
    .map((row) => newsSchema.parse(row.news));
  await withdrawOutdated(
    scope,
    all.filter(({ type }) => type !== 'created'),
  );

  const groups = groupBy(all, ({ type, booking, toCustomer }) =>
    [type, booking.groupId, booking.customerId ?? booking.customerName, toCustomer].join(),
  );
  for (const group of groups.values()) {
    const [first, ...later] = group
      .map(({ booking }) => booking)
      .toSorted((one, other) => Date.parse(one.start) - Date.parse(other.start));
    const [news] = group;
    if (!first || !news) continue;
    if (news.toCustomer) await tellCustomer(scope, news.type, [first, ...later]);
    if (news.staffIds)
      await tellStaff(
        scope,
        { ...news, booking: first, staffIds: group.flatMap(({ staffIds }) => staffIds ?? []) },
        group.length,
      );
  }
  return all.length > 0;
}
