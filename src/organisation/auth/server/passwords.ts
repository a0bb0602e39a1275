import { hash, verify } from '@node-rs/argon2';

/** argon2id with the library's defaults: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize());
}

/** Without a hash it still takes as long, so that timing does not tell who has an account. */
export async function isPassword(passwordHash: string | null, password: string): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize());
  await hashPassword(password);
  return false;
}
