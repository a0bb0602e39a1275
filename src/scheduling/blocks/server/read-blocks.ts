import type { SelectQueryBuilder } from 'kysely';
import { notFound } from '#core/errors.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { datesRange, formatInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Tables } from '#platform/database/database.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { CalendarQuery } from '#scheduling/availability/schemas.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import type { Block } from '../schemas.ts';

export const blockSubject: Subject = {
  name: 'block',
  message: 'BLOCKS',
  audience: ['calendar.view', 'analytics.open'],
};

type BlockRow = Omit<Block, 'start' | 'end'> & {
  startsAt: string;
  endsAt: string;
  timeZone: string;
};

export async function readBlock(scope: Scope, { id }: { id: string }): Promise<Block> {
  return toBlock(await selectBlocks(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound));
}

/** A block holds its employee everywhere, so those of every location come, at this location's offset. */
export async function listBlocks(
  scope: Scope,
  { locationId, from, to }: CalendarQuery,
): Promise<{ data: Block[] }> {
  const { timeZone } = await readLocation(scope, { id: locationId });
  const { start, end } = datesRange(timeZone, from, to);
  const rows = await selectBlocks(scope)
    .where('endsAt', '>', instantOf(start))
    .where('startsAt', '<', instantOf(end))
    .orderBy('startsAt')
    .execute();
  return { data: rows.map((row) => toBlock({ ...row, timeZone })) };
}

/** This block, and with `remaining` the later ones of its series. */
export async function readReached(
  scope: Scope,
  id: string,
  reach: 'this' | 'remaining',
): Promise<[Block, ...Block[]]> {
  const block = await readBlock(scope, { id });
  if (reach === 'this' || block.seriesId === null) return [block];
  const later = await selectBlocks(scope)
    .where('seriesId', '=', block.seriesId)
    .where('startsAt', '>', block.start)
    .orderBy('startsAt')
    .execute();
  return [block, ...later.map(toBlock)];
}

function selectBlocks(scope: Scope): SelectQueryBuilder<Tables, 'blocks', BlockRow> {
  const only = confinedTo(scope);
  const all = scope.db
    .selectFrom('blocks')
    .select(['id', 'locationId', 'employeeId', 'type', 'name', 'startsAt', 'endsAt'])
    .select(['seriesId', 'occasionNumber', 'overbooked', 'version'])
    .select((eb) =>
      eb
        .selectFrom('locations')
        .select('timeZone')
        .whereRef('locations.id', '=', 'locationId')
        .$asScalar()
        .$notNull()
        .as('timeZone'),
    );
  return only ? all.where('employeeId', '=', only) : all;
}

function toBlock({ startsAt, endsAt, timeZone, ...row }: BlockRow): Block {
  return {
    ...row,
    start: formatInZone(timeZone, epochMinute(startsAt)),
    end: formatInZone(timeZone, epochMinute(endsAt)),
  };
}
