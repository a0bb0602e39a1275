import type { Scope } from '#platform/operations/scope.ts';
import { openLink, signLink } from '#platform/operations/signed-link.ts';

/** Where a participant sees and gives up their place. */
export function seatUrlOf(
  scope: Scope,
  company: { bookingUrl: string },
  participantId: string,
): string {
  return `${company.bookingUrl}/seat/${tokenOf(scope, participantId)}`;
}

export function openSeatToken(
  scope: Scope,
  token: string,
): Promise<{ id: string; customerId: string | null }> {
  return openLink(
    token,
    (id) =>
      scope.db
        .selectFrom('participants')
        .select(['id', 'customerId'])
        .where('id', '=', id)
        .executeTakeFirst(),
    ({ id }) => tokenOf(scope, id),
  );
}

function tokenOf(scope: Scope, participantId: string): string {
  return signLink(scope, 'manage-seat', participantId);
}
