import { formatPhone } from '#core/phone.ts';

/** A location with its number as people read it: the public page loads no phone library. */
export function toPlace<Place extends { phone: string | null }>(place: Place): Place {
  return { ...place, phone: place.phone && formatPhone(place.phone) };
}
