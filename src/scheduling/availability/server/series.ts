import { sql } from 'kysely';
import { AppError, invalidField } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { repeatStarts } from '../rules/repeat.ts';
import { type SeriesDates, type SeriesPreview, seriesPreviewSchema } from '../schemas.ts';

export type Occasion = { seriesId: string; occasionNumber: number };

/** In order, at the zone's offset. */
export function startsOf(timeZone: string, { start, repeat, starts }: SeriesDates): string[] {
  if (starts)
    return starts
      .map(epochMinute)
      .toSorted((first, second) => first - second)
      .map((minute) => formatInZone(timeZone, minute));
  if (!start || !repeat) throw invalidField(start ? 'repeat' : 'start', 'required');
  return repeatStarts(timeZone, start, repeat);
}

/** Books every date, or none. A refusal says which date it is about. */
export async function bookSeries<Booked>(
  scope: Scope,
  starts: readonly string[],
  book: (start: string, occasion: Occasion) => Promise<Booked>,
): Promise<{ data: Booked[] }> {
  const seriesId = await createSeries(scope, starts.length);
  const data: Booked[] = [];
  for (const [index, start] of starts.entries()) {
    data.push(await aboutDate(start, () => book(start, { seriesId, occasionNumber: index + 1 })));
  }
  return { data };
}

/** Really books each date and takes it all back, so that the answer is what saving would say. */
export async function previewSeries(
  scope: Scope,
  starts: readonly string[],
  book: (start: string, occasion: Occasion) => Promise<unknown>,
): Promise<SeriesPreview> {
  await sql`savepoint preview`.execute(scope.db);
  const seriesId = await createSeries(scope, starts.length);
  const data: SeriesPreview['data'] = [];
  for (const [index, start] of starts.entries()) {
    data.push({
      start,
      problem: await book(start, { seriesId, occasionNumber: index + 1 }).then(
        () => null,
        problemOf,
      ),
    });
  }
  await sql`rollback to savepoint preview`.execute(scope.db);
  return { data };
}

export function aboutDate<Result>(start: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: unknown) => {
    throw error instanceof AppError
      ? new AppError(error.code, { ...error.data, start }, error.fields)
      : error;
  });
}

async function createSeries(scope: Scope, totalOccasions: number): Promise<string> {
  return (
    await scope.db
      .insertInto('series')
      .values({ totalOccasions })
      .returning('id')
      .executeTakeFirstOrThrow()
  ).id;
}

/** These refusals come before anything is written. Any other ends the preview. */
function problemOf(error: unknown): SeriesPreview['data'][number]['problem'] {
  if (error instanceof AppError && error.code === 'START_IN_PAST') return 'past';
  if (error instanceof AppError && error.code === 'SLOT_UNAVAILABLE')
    return seriesPreviewSchema.shape.data.element.shape.problem.parse(error.data.reason);
  throw error;
}
