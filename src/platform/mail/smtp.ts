import { isIP } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { isRecord } from '#core/collections.ts';
import { resolveHost, withoutBrackets } from '#platform/public-hosts.ts';
import type { Settings } from '#platform/settings.ts';

/** A mail server that a company named, with its sign-in. */
export type MailServer = {
  host: string;
  port: number;
  security: 'none' | 'tls' | 'starttls';
  username: string;
  password: string;
};

/** The company's own account, from which mail in its name goes. */
export type SendingAccount = { email: string; smtp: MailServer };

/** The server was given the whole message and never answered. It may have gone, so only a person sends it again. */
export class UnansweredMail extends Error {}

export const mailTimeouts = {
  connectionTimeout: 15_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
};

type Transport = ReturnType<typeof operatorTransport>;

export function operatorTransport(url: string): ReturnType<typeof createTransport> {
  return createTransport({ url, ...mailTimeouts });
}

export async function accountTransport(settings: Settings, server: MailServer): Promise<Transport> {
  return createTransport({
    ...(await checkedAddress(settings, server)),
    ...mailTimeouts,
    requireTLS: server.security === 'starttls',
    ignoreTLS: server.security === 'none',
  });
}

/** The connection goes to the address that was checked, and the certificate must fit the name. */
export async function checkedAddress(
  settings: Settings,
  { host, port, security, username, password }: MailServer,
): Promise<{
  host: string;
  port: number;
  servername?: string;
  secure: boolean;
  auth: { user: string; pass: string };
}> {
  return {
    host: await resolveHost(settings, host),
    port,
    servername: isIP(withoutBrackets(host)) ? undefined : host,
    secure: security === 'tls',
    auth: { user: username, pass: password },
  };
}

/** Returns the recipients that the server refused while it took the message for the others. */
export async function sendBySmtp(
  transport: Transport,
  message: SendMailOptions,
): Promise<string[]> {
  // The error of a lost connection does not say how far the message had got.
  let isHandedOver = false;
  transport.use('stream', (mail, done) => {
    mail.message.processFunc((stream) => stream.once('end', () => (isHandedOver = true)));
    done();
  });
  try {
    const receipt: unknown = await transport.sendMail(message);
    return isRecord(receipt) && Array.isArray(receipt.rejected) ? receipt.rejected.map(String) : [];
  } catch (error) {
    const isRefusal = isRecord(error) && Number(error.responseCode) >= 400;
    throw isHandedOver && !isRefusal
      ? new UnansweredMail('The mail server did not answer', { cause: error })
      : error;
  }
}
