import { notFound } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isSameSecret } from '#platform/secrets.ts';

type Link = { id: string; linkVersion: number };

const idLength = 36;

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

export async function openManageToken(scope: Scope, token: string): Promise<Link> {
  const id = idSchema.safeParse(token.slice(0, idLength)).data;
  const link = id && (await readLink(scope, id));
  if (!link || !isSameSecret(token, tokenOf(scope, link))) throw notFound();
  return link;
}

/** Signed, not stored: any later message can carry the link, and the database alone cannot. */
function tokenOf(scope: Scope, { id, linkVersion }: Link): string {
  return `${id}${scope.secrets.sign('manage-visit', `${id} ${linkVersion}`).slice(0, 24)}`;
}
