import type { Visit } from '../schemas.ts';

export function totalOf(visit: Visit): number {
  return visit.items.reduce((sum, item) => sum + item.price, 0);
}

/** The booking flow with a visit's services chosen, and its person if there was one. */
export function againAddress(
  slug: string,
  { locationId, items }: Pick<Visit, 'locationId' | 'items'>,
): string {
  const [person, ...others] = new Set(items.map((item) => item.employeeId));
  const chosen = new URLSearchParams({
    location: locationId,
    service: items.map((item) => item.serviceId).join(),
  });
  if (person && others.length === 0) chosen.set('person', person);
  return `/book/${slug}?${chosen.toString()}`;
}
