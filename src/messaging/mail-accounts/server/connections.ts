import type { ImapFlow } from 'imapflow';
import { isRecord } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import {
  accountTransport,
  checkedAddress,
  type MailServer,
  mailTimeouts,
} from '#platform/mail/smtp.ts';
import { PrivateHostError } from '#platform/public-hosts.ts';
import type { Settings } from '#platform/settings.ts';
import type { Protocol, ServerProblem } from '../schemas.ts';

/** Shorter than a job may run, so that a server that trickles cannot hold a worker. */
const longestSessionMilliseconds = 90_000;
export const largestMessageBytes = 50 * 1024 * 1024;

/** Signs in, does the work and signs out. Call it outside a transaction. */
export async function withImap<Result>(
  settings: Settings,
  server: MailServer,
  work: (imap: ImapFlow) => Promise<Result>,
): Promise<Result> {
  const { ImapFlow: Client } = await import('imapflow');
  const imap = new Client({
    ...(await checkedAddress(settings, server)),
    ...mailTimeouts,
    doSTARTTLS: server.security === 'starttls',
    maxLiteralSize: largestMessageBytes,
    disableAutoIdle: true,
    disableCompression: true,
    logger: false,
  });
  let lost: unknown;
  let isSignedIn = false;
  imap.on('error', (error) => (lost = error));
  const limit = setTimeout(() => imap.close(), longestSessionMilliseconds);
  try {
    await imap.connect();
    isSignedIn = true;
    const result = await work(imap);
    await imap.logout().catch(() => undefined);
    return result;
  } catch (error) {
    // Many commands answer a lost connection just as they do a refusal.
    if (isSignedIn && !imap.usable && !lost)
      throw Object.assign(new Error('The connection was lost', { cause: error }), {
        code: 'NoConnection',
      });
    throw lost ?? error;
  } finally {
    clearTimeout(limit);
    imap.close();
  }
}

/** Null when the server accepts the sign-in. */
export async function testServer(
  settings: Settings,
  protocol: Protocol,
  server: MailServer,
): Promise<ServerProblem | null> {
  try {
    if (protocol === 'imap')
      await withImap(settings, server, (imap) => imap.mailboxOpen('INBOX', { readOnly: true }));
    else await (await accountTransport(settings, server)).verify();
    return null;
  } catch (error) {
    return problemOf(error);
  }
}

export function problemOf(error: unknown): ServerProblem {
  if (error instanceof PrivateHostError) return 'privateHost';
  if (!isRecord(error)) return 'server';
  const code = String(error.code);
  // Nodemailer gives every socket error one code, and keeps the cause in the message.
  const words = `${code} ${String(error.message)}`;
  if (error.serverResponseCode === 'UNAVAILABLE') return 'server';
  if (/ENOTFOUND|EAI_AGAIN|EDNS|UNREACH|TIMEOUT|TIMEDOUT/.test(words)) return 'network';
  if (/ECONNRE|EPIPE|^(ECONNECTION|NoConnection|EConnectionClosed|ClosedAfter)/.test(words))
    return 'connection';
  if (error.authenticationFailed || code === 'EAUTH') return 'authentication';
  if (error.tlsFailed || /CERT|TLS|SSL|certificate/.test(words)) return 'security';
  return code === 'ESOCKET' ? 'connection' : 'server';
}

export function serverFailure(protocol: Protocol, reason: ServerProblem): AppError {
  return new AppError('MAIL_SERVER_FAILED', { protocol: protocol.toUpperCase(), reason });
}
