import { notFound } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openLink, signLink } from '#platform/operations/signed-link.ts';

type Link = { id: string; linkVersion: number };

/** Where the customer sees and cancels the visit. It ends when staff give the visit to someone else. */
export function manageUrlOf(scope: Scope, company: { bookingUrl: string }, link: Link): string {
  return `${company.bookingUrl}/visit/${tokenOf(scope, link)}`;
}

export function readLink(scope: Scope, id: string): Promise<Link> {
  return scope.db
    .selectFrom('appointments')
    .select(['id', 'linkVersion'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

export function openManageToken(scope: Scope, token: string): Promise<Link> {
  return openLink(
    token,
    (id) => readLink(scope, id),
    (link) => tokenOf(scope, link),
  );
}

function tokenOf(scope: Scope, { id, linkVersion }: Link): string {
  return signLink(scope, 'manage-visit', id, linkVersion);
}
