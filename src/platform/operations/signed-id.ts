import { notFound } from '#core/errors.ts';
import { isSameSecret } from '#platform/secrets.ts';
import type { Scope } from './scope.ts';

/** For a private link to a record. It is signed and not stored, so the database alone cannot make it. */
export function signedId(scope: Scope, purpose: string, id: string): string {
  return `${id}${scope.secrets.sign(purpose, id).slice(0, 24)}`;
}

export function openSignedId(scope: Scope, purpose: string, token: string): string {
  const id = token.slice(0, 36);
  if (!isSameSecret(token, signedId(scope, purpose, id))) throw notFound();
  return id;
}
