import { type DestinationStream, type Logger, pino } from 'pino';
import { errorCode, errorMessage } from './startup-error.ts';

/** JSON lines. Requests are logged by route pattern, because paths and queries can hold tokens. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      serializers: {
        // A database error's other fields quote the row that failed.
        err: (error: unknown) => ({
          code: errorCode(error),
          message: errorMessage(error),
          stack: error instanceof Error ? error.stack : undefined,
        }),
        req: (request: { method?: string }) => ({ method: request.method }),
      },
    },
    destination ?? process.stderr,
  );
}
