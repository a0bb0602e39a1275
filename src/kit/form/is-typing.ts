import { isRecord } from '#core/collections.ts';

/** A plain input reports an event, and the others their value. */
export function isTyping(change: unknown): change is { currentTarget: { value: unknown } } {
  return isRecord(change) && 'currentTarget' in change;
}
