// One attempt, signed as https://www.standardwebhooks.com describes.
import { createHmac } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { PrivateHostError, resolveHost, withoutBrackets } from '#platform/public-hosts.ts';
import type { Settings } from '#platform/settings.ts';
import { errorCode } from '#platform/startup-error.ts';
import type { DeliveryProblem } from '../schemas.ts';

export type Outcome = { responseStatus: number | null; problem: DeliveryProblem | null };

type Event = { id: string; url: URL; secret: string; body: string; now: Date };

const timeoutMilliseconds = 10_000;

export async function postEvent(settings: Settings, event: Event): Promise<Outcome> {
  try {
    const status = await post(await resolveHost(settings, event.url.hostname), event);
    return { responseStatus: status, problem: status >= 200 && status < 300 ? null : 'status' };
  } catch (error) {
    return { responseStatus: null, problem: problemOf(error) };
  }
}

/** A redirect is not followed, and the answer's body is not read. */
function post(address: string, { id, url, secret, body, now }: Event): Promise<number> {
  const timestamp = Math.floor(now.getTime() / 1000);
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
    .update(`${id}.${timestamp}.${body}`)
    .digest('base64');
  const options: https.RequestOptions = {
    method: 'POST',
    hostname: address,
    servername: isIP(withoutBrackets(url.hostname)) ? undefined : url.hostname,
    agent: false,
    signal: AbortSignal.timeout(timeoutMilliseconds),
    headers: {
      host: url.host,
      'user-agent': 'Daybook',
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
  };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .request(url, options, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      })
      .on('error', reject)
      .end(body);
  });
}

function problemOf(error: unknown): DeliveryProblem {
  if (error instanceof PrivateHostError) return 'privateAddress';
  const code = String(errorCode(error));
  if (code === 'ABORT_ERR') return 'timeout';
  return /CERT|SIGNATURE/.test(code) ? 'certificate' : 'unreachable';
}
