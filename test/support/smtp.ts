import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { mailPassword } from './dovecot.ts';

/** A real SMTP server on loopback. `refusals` maps an address to a reply code, and `onMail` may delay the answer. */
export async function startSmtp(options = {}) {
  const smtp = { mails: [], refusals: new Map(), onMail: null };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth: ({ username, password }, _session, done) =>
      password === mailPassword
        ? done(null, { user: username })
        : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = smtp.refusals.get(address);
      done(responseCode && Object.assign(new Error('Not here'), { responseCode }));
    },
    async onData(stream, { envelope, user }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      smtp.mails.push({ ...mail, user, envelope: envelope.rcptTo.map(({ address }) => address) });
      await smtp.onMail?.();
      done();
    },
    ...options,
  });
  await once(server.on('error', () => undefined).listen(0, '127.0.0.1'), 'listening');
  return Object.assign(smtp, {
    port: server.server.address().port,
    dropConnections: () => server.connections.forEach((connection) => connection.close()),
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}

export function accountOn(imapPort, smtpPort, email) {
  const servers = { imapHost: '127.0.0.1', imapPort, imapSecurity: 'none' };
  return {
    ...servers,
    smtpHost: '127.0.0.1',
    smtpPort,
    smtpSecurity: 'none',
    name: 'Front desk',
    email,
    username: email,
    password: mailPassword,
  };
}

/** A message as it stands on the wire. A header that is set to null is left out. */
export function rawMail(subject, headers = {}, body = `About ${subject}`) {
  const all = {
    From: 'Gina Guest <gina@example.test>',
    To: 'desk@example.test',
    Date: 'Mon, 01 Jun 2020 10:00:00 +0000',
    'Message-ID': `<${subject.replaceAll(/\W/g, '')}@example.test>`,
    Subject: subject,
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) =>
    value ? [`${name}: ${value}`] : [],
  );
  return `${lines.join('\r\n')}\r\n\r\n${body}\r\n`;
}
