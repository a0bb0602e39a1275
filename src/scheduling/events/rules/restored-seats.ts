import type { Occurrence, ParticipantStatus } from '../schemas.ts';
import { isSeated } from './seats.ts';

/** `seats` holds their status by date. */
type Member = { isDeleted: boolean; seats: ReadonlyMap<string, ParticipantStatus> };

/**
 * Who is on a date that is put back. While it was cancelled, people may have joined its course, left it or
 * moved up, which only the `standing` dates show. Whoever finds it full waits. `people` are in the order of joining.
 */
export function seatsOnRestoring<Person extends Member>(
  date: Occurrence,
  standing: readonly Occurrence[],
  people: readonly Person[],
): Array<{ person: Person; status: ParticipantStatus }> {
  const previous = standing.findLastIndex(({ start }) => new Date(start) < new Date(date.start));
  const neighbours = standing.slice(Math.max(previous, 0));
  const found = people.map((person) => {
    const around = neighbours.flatMap(({ id }) => person.seats.get(id) ?? []);
    const hasLeft =
      person.isDeleted || (around.length > 0 && around.every((status) => status === 'cancelled'));
    const own = person.seats.get(date.id);
    const status = hasLeft
      ? own && 'cancelled'
      : (own ?? (around.length > 0 ? 'waitingList' : undefined));
    return { person, status, isSeatedAround: around.some(isSeated) };
  });

  const taken = found.filter(({ status }) => status && isSeated(status)).length;
  const room =
    date.maxParticipants === 0 ? found.length : Math.max(0, date.maxParticipants - taken);
  const admitted = found
    .filter(({ status, isSeatedAround }) => status === 'waitingList' && isSeatedAround)
    .slice(0, room);
  return found.flatMap((entry) =>
    entry.status
      ? { person: entry.person, status: admitted.includes(entry) ? 'registered' : entry.status }
      : [],
  );
}
