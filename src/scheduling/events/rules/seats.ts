import type { Occurrence, ParticipantStatus } from '../schemas.ts';

export const seatedStatuses: readonly ParticipantStatus[] = ['registered', 'confirmed'];

export function isSeated(status: ParticipantStatus): boolean {
  return seatedStatuses.includes(status);
}

export function isFull({ currentParticipants, maxParticipants }: Occurrence): boolean {
  return maxParticipants > 0 && currentParticipants >= maxParticipants;
}
