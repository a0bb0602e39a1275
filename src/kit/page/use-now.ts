import { useSyncExternalStore } from 'react';
import { epochMinute } from '#core/time/dates.ts';
import { dateInZone, formatInZone } from '#core/time/zones.ts';

/** The present minute at a zone's offset. A screen left open moves on to the next day. */
export function useNow(timeZone: string): string {
  return useSyncExternalStore(tick, () => formatInZone(timeZone, epochMinute(new Date())));
}

export function useToday(timeZone: string): string {
  return useSyncExternalStore(tick, () => dateInZone(timeZone, new Date()));
}

function tick(onChange: () => void): () => void {
  const timer = setInterval(onChange, 20_000);
  return () => clearInterval(timer);
}
