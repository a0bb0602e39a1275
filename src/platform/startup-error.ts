/** Stops a command with its message alone: one sentence that an operator can act on. */
export class StartupError extends Error {}

/** The `code` of a system or database error. PGlite's errors are not `pg`'s class. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Object && 'code' in error && typeof error.code === 'string'
    ? error.code
    : undefined;
}

export function errorMessage(error: unknown): string {
  return (error instanceof Error && error.message) || errorCode(error) || String(error);
}
