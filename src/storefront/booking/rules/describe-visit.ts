import type { Visit } from '../schemas.ts';

export function addressOf({ zip, city, address }: Visit['location']): string {
  return `${zip} ${city}, ${address}`;
}

export function totalOf(visit: Visit): number {
  return visit.items.reduce((sum, item) => sum + item.price, 0);
}
