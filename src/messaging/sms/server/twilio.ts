import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { StoredMessage } from '#messaging/outbox/server/stored-message.ts';
import type { Outcome } from '#messaging/outbox/server/write-message.ts';
import type { Runtime } from '#platform/runtime.ts';
import { isSameSecret } from '#platform/secrets.ts';
import { errorCode } from '#platform/startup-error.ts';

export type TwilioAccount = { accountSid: string; authToken: string; sender: string };

export const twilioCallbackPath = '/api/twilio';
const timeoutMilliseconds = 20_000;
const longestValiditySeconds = 36_000;
/** No connection was made, so nothing can have been sent. */
const neverConnected = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];
const errorSchema = z.object({ code: z.number(), message: z.string() });

/** Twilio has no idempotency key, so whatever leaves the outcome open is never tried again. */
export async function sendByTwilio(
  runtime: Runtime,
  account: TwilioAccount,
  message: StoredMessage,
  text: string,
): Promise<Outcome> {
  const { DAYBOOK_TWILIO_URL: base, publicUrl } = runtime.settings;
  const secondsLeft = Math.ceil((Date.parse(message.expiresAt) - runtime.clock().getTime()) / 1000);
  const body = new URLSearchParams({
    To: message.address,
    From: account.sender,
    Body: text,
    ValidityPeriod: String(Math.max(1, Math.min(secondsLeft, longestValiditySeconds))),
  });
  // Twilio could not reach a local address.
  if (!/^(localhost|127\.|\[::1\])/.test(new URL(publicUrl).hostname))
    body.set(
      'StatusCallback',
      `${publicUrl}${twilioCallbackPath}/${message.companyId}/${message.id}`,
    );

  try {
    const response = await fetch(
      `${base.replace(/\/$/, '')}/2010-04-01/Accounts/${account.accountSid}/Messages.json`,
      {
        method: 'POST',
        headers: {
          authorization: `Basic ${Buffer.from(`${account.accountSid}:${account.authToken}`).toString('base64')}`,
        },
        body,
        redirect: 'manual',
        signal: AbortSignal.timeout(timeoutMilliseconds),
      },
    );
    const refusal = errorSchema.safeParse(await response.json().catch(() => null)).data;
    if (response.ok) return { status: 'sent' };
    const detail = refusal ? `${refusal.code}: ${refusal.message}` : `HTTP ${response.status}`;
    if (response.status === 429 || response.status === 503)
      return { status: 'retry', failure: 'unreachable', detail };
    return { status: 'failed', failure: response.status >= 500 ? 'unknown' : 'rejected', detail };
  } catch (error) {
    const cause = error instanceof Error ? errorCode(error.cause) : undefined;
    runtime.logger.warn(
      { cause, companyId: message.companyId, messageId: message.id },
      'SMS failed',
    );
    return neverConnected.some((code) => code === cause)
      ? { status: 'retry', failure: 'unreachable' }
      : { status: 'failed', failure: 'unknown' };
  }
}

/** Twilio signs the address with or without its port. */
export function isSignedByTwilio(
  authToken: string,
  url: string,
  fields: URLSearchParams,
  signature: string,
): boolean {
  const sorted = new URLSearchParams(fields);
  sorted.sort();
  const { protocol, hostname, port, pathname, search } = new URL(url);
  return ['', `:${port || (protocol === 'https:' ? 443 : 80)}`].some((shownPort) =>
    isSameSecret(
      signature,
      createHmac('sha1', authToken)
        .update(
          `${protocol}//${hostname}${shownPort}${pathname}${search}${[...sorted].flat().join('')}`,
        )
        .digest('base64'),
    ),
  );
}
