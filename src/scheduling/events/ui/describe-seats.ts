import { i18n } from '#kit/language/i18n.ts';
import type { Occurrence } from '../schemas.ts';

/** Such as "3 of 8 seats · 2 waiting · Occasion 1 of 5". The caller has loaded the area's words. */
export function describeSeats(occurrence: Occurrence): string {
  const t = i18n.getFixedT(null, 'events');
  const { currentParticipants: taken, maxParticipants: limit, waitingCount } = occurrence;
  return [
    limit > 0 ? t('seats.limited', { taken, count: limit }) : t('seats.open', { taken }),
    waitingCount > 0 && t('seats.waiting', { number: waitingCount }),
    occurrence.isCourse &&
      t('seats.occasion', {
        number: occurrence.occasionNumber ?? 1,
        total: occurrence.totalOccasions ?? 1,
      }),
  ]
    .filter(Boolean)
    .join(' · ');
}
