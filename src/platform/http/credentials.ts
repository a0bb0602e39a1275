import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '#platform/settings.ts';

const cookieName = 'daybook_session';
// The longest that browsers allow. The server decides when a session ends.
const cookieSeconds = 400 * 86_400;

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function sessionToken(request: FastifyRequest): string | undefined {
  return bearerToken(request) ?? request.cookies[cookieName];
}

export function setSessionCookie(reply: FastifyReply, token: string | null): void {
  const options = {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure:
      reply.request.protocol === 'https' || reply.request.headers.origin?.startsWith('https:'),
  } as const;
  if (token === null) reply.clearCookie(cookieName, options);
  else reply.setCookie(cookieName, token, { ...options, maxAge: cookieSeconds });
}

/** Browsers say where a request comes from. Other clients say nothing, and cannot be tricked into one. */
export function isCrossSite(request: FastifyRequest, settings: Settings): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined || origin === settings.publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== request.host;
}
