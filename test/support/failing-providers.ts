// The simulation's mail server, Twilio and Billingo. Each fails often, some of the time after doing the work.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { apiKey, startBillingo } from '#test/fakes/billingo.ts';

const twilioAccount = {
  accountSid: `AC${'1'.repeat(32)}`,
  authToken: 'token',
  phone: '+3615550100',
  senderName: 'Salon',
};

export async function startFailingProviders() {
  const [mail, twilio, billingo] = [
    await startFailingSmtp(),
    await startFailingTwilio(),
    await startFailingBillingo(),
  ];
  return {
    mailSettings: { SMTP_URL: mail.url, DAYBOOK_MAIL_FROM: 'salon@example.test' },
    settings: {
      DAYBOOK_TWILIO_URL: twilio.url,
      DAYBOOK_BILLINGO_URL: billingo.url,
      // With it an SMS carries a callback address, which names the message. Nothing calls it.
      PUBLIC_URL: 'http://daybook.test',
    },
    /** The first half of a run numbers its own invoices. */
    async moveToBillingo(send) {
      const [{ sellerId }] = (await send('GET /invoice-settings')).body.data;
      return send(`PATCH /invoice-settings/${sellerId}`, {
        provider: 'billingo',
        apiKey,
        billingoBlockId: 7,
      });
    },
    sendSms: ({ call }) => call('PATCH /sms/settings', { method: 'twilio', ...twilioAccount }),
    counts: () => ({
      mailFailures: mail.failures(),
      smsFailures: twilio.failures(),
      billingoFailures: billingo.failures(),
    }),
    /** An email may go twice under one Message-ID. These two may not. */
    faults: () => [
      ...repeated(twilio.accepted).map((id) => `The SMS ${id} was sent twice.`),
      ...repeated(billingo.documents.flatMap(({ vendor_id: id }) => id ?? [])).map(
        (id) => `Billingo has the invoice ${id} twice.`,
      ),
    ],
    close: () => Promise.all([mail, twilio, billingo].map((provider) => provider.close())),
  };
}

function repeated(ids) {
  return ids.filter((id, index) => ids.indexOf(id) !== index).map(String);
}

/** It refuses every third message for now, and hangs up on every seventh. */
async function startFailingSmtp() {
  let [messages, failures] = [0, 0];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, _session, done) {
      messages += 1;
      const [hangsUp, refuses] = [messages % 7 === 0, messages % 3 === 1];
      failures += Number(hangsUp || refuses);
      stream.resume().on('end', () => {
        if (hangsUp) server.connections.forEach((connection) => connection.close());
        else done(refuses ? Object.assign(new Error('Try later'), { responseCode: 451 }) : null);
      });
    },
  });
  server.on('error', () => undefined);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    failures: () => failures,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** Of every four requests, it limits one, and takes one without answering. */
async function startFailingTwilio() {
  const accepted = [];
  let [requests, failures] = [0, 0];
  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request).catch(() => ''));
    const turn = (requests += 1) % 4;
    failures += Number(turn === 1 || turn === 2);
    if (turn === 1) return response.writeHead(429).end('{"code":20429}');
    if (form.has('To')) accepted.push(form.get('StatusCallback'));
    if (turn === 2) return request.socket.destroy();
    return response.writeHead(201).end(JSON.stringify({ sid: `SM${requests}`, status: 'queued' }));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    accepted,
    failures: () => failures,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

/** Every third document is made, and then answered with 502. */
async function startFailingBillingo() {
  const billingo = await startBillingo();
  let [requests, failures] = [0, 0];
  function meet(reply, carryOut) {
    billingo.once('POST /documents', meet);
    const answer = carryOut();
    if ((requests += 1) % 3 !== 1) return answer;
    failures += 1;
    return reply.status(502).send({});
  }
  billingo.once('POST /documents', meet);
  return { ...billingo, failures: () => failures };
}
