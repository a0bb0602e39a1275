/**
 * When the consent that now holds was given, or null. It is given for one address or number,
 * so it lapses with that one unless `agrees` gives it afresh.
 */
export function consentSince(
  before: { contact: string | null; since: string | null },
  next: { contact: string | null; agrees: boolean | undefined },
  now: string,
): string | null {
  const kept = before.contact && before.contact !== next.contact ? null : before.since;
  if (next.agrees === undefined) return kept;
  return next.agrees ? (kept ?? now) : null;
}
