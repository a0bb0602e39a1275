import type { Service } from '../schemas.ts';

type Flags = Pick<Service, 'active' | 'adminAccessOnly' | 'bookable' | 'hidden'>;

/** The strictest of a service's flags. */
export function accessOf(
  service: Flags,
): 'inactive' | 'staffOnly' | 'notOnline' | 'hidden' | 'online' {
  if (!service.active) return 'inactive';
  if (service.adminAccessOnly) return 'staffOnly';
  if (!service.bookable) return 'notOnline';
  return service.hidden ? 'hidden' : 'online';
}
