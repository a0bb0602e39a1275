import { createHmac } from 'node:crypto';
import { createServer } from 'node:http';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import { install } from './installation.ts';
import { createSalon } from './salon.ts';

export const ownAccount = {
  accountSid: `AC${'1'.repeat(32)}`,
  authToken: 'own-token',
  phone: '+3615550100',
  senderName: 'Salon',
};
const operatorAccount = { accountSid: `AC${'2'.repeat(32)}`, authToken: 'operator-token' };

/** A real SMTP server. Each code in `refusals` answers one recipient, and `hangUps` messages get no answer. */
async function startSmtp() {
  const smtp = { mails: [], refusals: [], hangUps: 0 };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onRcptTo(_address, _session, done) {
      const responseCode = smtp.refusals.shift();
      done(responseCode ? Object.assign(new Error('No such mailbox'), { responseCode }) : null);
    },
    onData: (stream, _session, done) =>
      void stream
        .toArray()
        .then((chunks) => PostalMime.parse(Buffer.concat(chunks)))
        .then((mail) => {
          smtp.mails.push(mail);
          if (smtp.hangUps === 0) return done();
          smtp.hangUps -= 1;
          return server.connections.forEach((connection) => connection.close());
        }),
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return Object.assign(smtp, { url: `smtp://127.0.0.1:${server.server.address().port}` });
}

/** Twilio's Messages resource. Each of `answers` meets one request: a status, 'drop', or a function to wait for. */
async function startTwilio() {
  const twilio = { sent: [], answers: [], requests: 0 };
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(
      new URLSearchParams(Buffer.concat(await request.toArray()).toString()),
    );
    const reply = (status, body) =>
      response
        .writeHead(status, { 'content-type': 'application/json', connection: 'close' })
        .end(JSON.stringify(body));
    const account = [ownAccount, operatorAccount].find(
      ({ accountSid, authToken }) =>
        request.url === `/2010-04-01/Accounts/${accountSid}/Messages.json` &&
        request.headers.authorization === `Basic ${btoa(`${accountSid}:${authToken}`)}`,
    );
    twilio.requests += 1;
    if (!account) return reply(401, { code: 20_003, message: 'Authenticate', status: 401 });
    const answer = twilio.answers.shift();
    if (typeof answer === 'number')
      return reply(answer, {
        code: answer === 429 ? 20_429 : 21_211,
        message: 'Refused',
        status: answer,
      });
    const message = { ...form, ...account, sid: `SM${twilio.sent.length}` };
    twilio.sent.push(message);
    if (answer === 'drop') return request.socket.destroy();
    await answer?.(message);
    return reply(201, { sid: message.sid, status: 'queued', num_segments: '1', price: null });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return Object.assign(twilio, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Twilio's status callback, signed over the public address and sent to the test's server. */
export async function callBack(url, { StatusCallback, sid, authToken }, status, more = {}) {
  const fields = { MessageStatus: status, MessageSid: sid, ...more };
  const signed = Object.keys(fields)
    .toSorted()
    .map((name) => `${name}${fields[name]}`)
    .join('');
  const response = await fetch(`${url}${new URL(StatusCallback).pathname}`, {
    method: 'POST',
    headers: {
      'x-twilio-signature': createHmac('sha1', authToken)
        .update(`${StatusCallback}${signed}`)
        .digest('base64'),
    },
    body: new URLSearchParams(fields),
  });
  return response.status;
}

export async function startProviders() {
  const [smtp, twilio] = [await startSmtp(), await startTwilio()];
  const settings = {
    SMTP_URL: smtp.url,
    DAYBOOK_TWILIO_URL: twilio.url,
    DAYBOOK_TWILIO_ACCOUNT_SID: operatorAccount.accountSid,
    DAYBOOK_TWILIO_AUTH_TOKEN: operatorAccount.authToken,
    DAYBOOK_TWILIO_SENDER: 'Daybook',
    DAYBOOK_SMS_PRICES: 'HU=0.0725,DE=4',
    DAYBOOK_SMS_MARKUP: 10,
  };
  return { smtp, twilio, settings };
}

/** A salon whose mail and SMS go to this test's own servers. */
export async function createSender({
  method = 'none',
  create = (app) => createSalon({ app }),
} = {}) {
  const { settings, ...providers } = await startProviders();
  const salon = await create(await install({ settings }));
  await salon.api.sms.updateSettings({ method, ...ownAccount });
  // A later test may run this company's leftover jobs, and has no fake Twilio.
  onTestFinished(() => salon.inScope(({ db }) => db.deleteFrom('smsSettings').execute()));
  return {
    ...salon,
    ...providers,
    /** Does what a worker would, at this time if one is given. */
    work(now) {
      if (now) salon.setNow(now);
      return runMessaging(salon.runtime, salon.companyId);
    },
    /** Oldest first. */
    history: async (filter = {}) =>
      (await salon.api.messages.list({ rowsPerPage: 200, ...filter })).data.toReversed(),
  };
}

export function calendarIn(mail) {
  return Buffer.from(mail.attachments.find(({ filename }) => filename === 'booking.ics').content)
    .toString()
    .replaceAll(/\r?\n[ \t]/g, '')
    .replaceAll('\r\n', '\n');
}
