import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '#platform/settings.ts';

const cookieName = 'daybook_session';
const customerCookieName = 'daybook_customer';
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
    secure: isSecure(reply.request),
  } as const;
  if (token === null) reply.clearCookie(cookieName, options);
  else reply.setCookie(cookieName, token, { ...options, maxAge: cookieSeconds });
}

export function customerToken(request: FastifyRequest): string | undefined {
  return bearerToken(request) ?? request.cookies[customerCookieName];
}

/** It goes to one company's public routes alone. Over HTTPS it is partitioned, so that it works in an embed. */
export function setCustomerCookie(reply: FastifyReply, token: string | null): void {
  const secure = isSecure(reply.request);
  const options = {
    path: /^.*?\/public\/[\w-]+/.exec(reply.request.url)?.[0],
    httpOnly: true,
    sameSite: secure ? 'none' : 'lax',
    partitioned: secure,
    secure,
  } as const;
  if (token === null) reply.clearCookie(customerCookieName, options);
  else reply.setCookie(customerCookieName, token, { ...options, maxAge: cookieSeconds });
}

function isSecure({ protocol, headers }: FastifyRequest): boolean {
  return protocol === 'https' || headers.origin?.startsWith('https:') === true;
}

/** Browsers say where a request comes from. Other clients say nothing, and cannot be tricked into one. */
export function isCrossSite(request: FastifyRequest, settings: Settings): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined || origin === settings.publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== request.host;
}
