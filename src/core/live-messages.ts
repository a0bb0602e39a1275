import { z } from 'zod';
import './zod-settings.ts';

/** What the server sends on the socket. A change carries `ids`, and the client refetches. */
export const serverMessageSchema = z.looseObject({
  type: z.string(),
  ids: z.array(z.string()).optional(),
});
export type ServerMessage = z.infer<typeof serverMessageSchema>;

export const clientMessageSchema = z.looseObject({
  type: z.string().max(50),
  token: z.string().max(500).nullish(),
});

/** Socket close code: the session is missing or has ended, so reconnecting is of no use. */
export const sessionEndedCode = 4401;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
