import { AppError } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import { isSameSecret } from '#platform/secrets.ts';
import type { Scope } from './scope.ts';

const idLength = 36;

/**
 * A record's id with a signature, for a link that acts as a password. It is not stored, so any later
 * message can carry it and the database alone cannot. It ends when `version` changes.
 */
export function signLink(
  scope: Scope,
  purpose: string,
  id: string,
  version: string | number = '',
): string {
  return `${id}${scope.secrets.sign(purpose, `${id} ${version}`).slice(0, 24)}`;
}

/** Reads the record that a token names, if `sign` gives that same token for it. */
export async function openLink<Row>(
  token: string,
  read: (id: string) => Promise<Row | undefined>,
  sign: (row: Row) => string,
): Promise<Row> {
  const id = idSchema.safeParse(token.slice(0, idLength)).data;
  const row = id === undefined ? undefined : await read(id);
  if (!row || !isSameSecret(token, sign(row))) throw deadLink();
  return row;
}

/** The id in a token whose link has no version. */
export function openSignedId(scope: Scope, purpose: string, token: string): string {
  const id = token.slice(0, idLength);
  if (!isSameSecret(token, signLink(scope, purpose, id))) throw deadLink();
  return id;
}

function deadLink(): AppError {
  return new AppError('NOT_FOUND', { reason: 'link' });
}
