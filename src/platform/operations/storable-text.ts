import { invalidField } from '#core/errors.ts';

const deepestNesting = 32;

/** PostgreSQL stores neither NUL nor half a surrogate pair. One check here covers every field. */
export function refuseUnstorableText(value: unknown, path: readonly string[] = []): void {
  if (path.length > deepestNesting) throw invalidField(path.slice(0, 1).join('.'), 'invalid');
  if (typeof value === 'string') {
    if (value.includes('\0') || /\p{Surrogate}/u.test(value))
      throw invalidField(path.join('.') || 'body', 'controlCharacter');
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value)) {
      refuseUnstorableText(key, path);
      refuseUnstorableText(inner, [...path, key]);
    }
  }
}
