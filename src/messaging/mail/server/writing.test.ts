import { describe, expect, test } from 'vitest';
import { hasDovecot } from '#test/support/dovecot.ts';
import { withDovecot } from '#test/support/mail-salon.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { rawMail } from '#test/support/smtp.ts';

const rulesOf = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([name, { rule }]) => [name, rule]));
const pictured = [
  '--b\r\nContent-Type: text/html\r\n\r\n<p onclick="x()">Look</p><script>x()</script><img src="cid:logo"><img src="https://tracker.invalid/p.gif">',
  '--b\r\nContent-Type: image/png\r\nContent-ID: <logo>\r\n\r\nPNG',
  '--b\r\nContent-Type: text/csv\r\nContent-Disposition: attachment; filename=list.csv\r\n\r\na;b',
  '--b--',
].join('\r\n');
const withPictures = rawMail(
  'Pictures',
  { 'Content-Type': 'multipart/mixed; boundary=b' },
  pictured,
);

describe.skipIf(!hasDovecot())('with real servers', () => {
  const createMailSalon = withDovecot();

  test('a reply to all keeps the thread, quotes, signs, and is filed once', async () => {
    const salon = await createMailSalon({
      fields: { signature: 'Kind regards', displayName: 'Őri Szalon' },
    });
    await salon.receive(
      rawMail(
        'Price?',
        {
          To: `${salon.address}, pal@example.test`,
          Cc: 'Mum <mum@example.test>',
          'Reply-To': 'home@example.test',
          References: '<root@example.test>',
        },
        '<p>How much?',
      ),
    );
    await salon.sync();
    const draft = await salon.api.mail.answer({
      id: (await salon.find('Price?')).id,
      kind: 'replyAll',
    });
    expect(await salon.list('drafts')).toEqual([]);
    await salon.api.mail.attach({ id: draft.id, file: new File(['5000'], 'árak.txt') });
    await salon.sync();
    await salon.api.mail.send({
      id: draft.id,
      bcc: ['boss@example.test'],
      content: `<p>5000</p>${draft.content}`,
    });

    const [sent] = salon.smtp.mails;
    expect(sent).toMatchObject({
      from: { name: 'Őri Szalon', address: salon.address },
      envelope: ['home@example.test', 'pal@example.test', 'mum@example.test', 'boss@example.test'],
      subject: 'Re: Price?',
      inReplyTo: '<Price@example.test>',
      references: '<root@example.test> <Price@example.test>',
      attachments: [{ filename: 'árak.txt' }],
    });
    expect(sent.bcc).toBeUndefined();
    expect(sent.text).toMatch(
      /^5000\n\nKind regards\n\nOn Monday, June 1, 2020.*wrote:\n\n> <p>How much\?/,
    );
    expect((await refusal(salon.api.mail.send({ id: draft.id }))).data.reason).toBe('notDraft');
    await salon.sync();
    expect([
      await salon.onServer(),
      await salon.onServer('Sent'),
      await salon.onServer('Drafts'),
    ]).toEqual([['Price? \\Answered'], ['Re: Price? \\Seen'], []]);
    expect(await salon.list('sent')).toMatchObject([{ id: draft.id }]);
  });

  test('foreign HTML is cleaned for the frame and for a forward, and remote images wait to be asked for', async () => {
    const salon = await createMailSalon();
    await salon.receive(withPictures);
    await salon.sync();
    const { id, hasRemoteImages, attachments } = await salon.api.mail.get(
      await salon.find('Pictures'),
    );
    expect([hasRemoteImages, attachments.map(({ name }) => name)]).toEqual([true, ['list.csv']]);
    const url = `${await salon.listen()}/api/mail-frame/${id}`;
    const open = (token, query = '') =>
      fetch(`${url}${query}`, { headers: { authorization: `Bearer ${token}` } });
    const frame = await open(salon.token);
    expect(frame.headers.get('content-security-policy')).toMatch(
      /^default-src 'none';.* img-src data:;.* sandbox /,
    );
    expect(await frame.text()).toContain(
      '<p>Look</p><img src="data:image/png;base64,UE5H" /><img />',
    );
    expect(await (await open(salon.token, '?images=remote')).text()).toContain('tracker.invalid');
    const others = ['wrong', (await salon.signInWith([])).token, (await createSalon()).token];
    expect(await Promise.all(others.map(async (token) => (await open(token)).status))).toEqual([
      401, 403, 404,
    ]);

    const draft = await salon.api.mail.answer({ id, kind: 'forward' });
    await salon.api.mail.send({ id: draft.id, to: ['Pal <PAL@example.test>'] });
    const [sent] = salon.smtp.mails;
    expect(sent).toMatchObject({
      subject: 'Fwd: Pictures',
      to: [{ name: 'Pal', address: 'pal@example.test' }],
    });
    expect(sent.attachments.map(({ contentId, filename }) => contentId ?? filename)).toEqual([
      '<logo>',
      'list.csv',
    ]);
    expect(sent.html).toContain('<p>Look</p><img src="cid:logo" />');
  });

  test('a message that cannot go says why, and stays as a draft', async () => {
    const { api, smtp, account, subjects } = await createMailSalon();
    const { id } = await api.mail.createDraft({ accountId: account.id });
    const send = (fields) => api.mail.send({ id, subject: 'Hi', content: 'Text', ...fields });
    expect(rulesOf(await refusal(api.mail.send({ id })))).toEqual({
      to: 'mailRecipient',
      subject: 'required',
      content: 'required',
    });
    expect(rulesOf(await refusal(send({ to: ['nobody'], content: '{{customerName}}' })))).toEqual({
      to: 'mailAddress',
      content: 'mailNoName',
    });

    smtp.refusals.set('gone@example.test', 550);
    expect((await refusal(send({ to: ['gone@example.test'] }))).data).toEqual({
      reason: 'rejected',
      detail: '550 Not here',
    });
    expect(await subjects('drafts')).toEqual(['Hi']);
    let meanwhile;
    smtp.onMail = async () => {
      meanwhile = await refusal(send());
      smtp.dropConnections();
    };
    expect((await refusal(send({ to: ['pal@example.test'] }))).data.reason).toBe('unknown');
    expect(meanwhile.data.reason).toBe('beingSent');
    smtp.onMail = null;
    expect(await send({ cc: ['gone@example.test'] })).toEqual({ rejected: ['gone@example.test'] });
    expect([await subjects('drafts'), await subjects('sent')]).toEqual([[], ['Hi']]);
  });

  test('a draft has one copy on the server, limits its files, and notices a colleague', async () => {
    const salon = await createMailSalon();
    const { mail } = salon.api;
    const { id, revision } = await mail.createDraft({
      accountId: salon.account.id,
      subject: 'One',
      to: ['unfinished'],
    });
    await salon.sync();
    await mail.updateDraft({ id, revision, subject: 'Two', isInterim: true });
    await salon.turn(Infinity);
    expect([await salon.subjects('drafts'), await salon.onServer('Drafts')]).toEqual([
      ['Two'],
      ['One \\Draft \\Seen'],
    ]);
    expect((await refusal(mail.updateDraft({ id, revision, subject: 'Late' }))).code).toBe(
      'STALE_RECORD',
    );
    await salon.sync();
    expect(await salon.onServer('Drafts')).toEqual(['Two \\Draft \\Seen']);

    const attach = (name, size = 1) =>
      mail.attach({ id, file: new File([Buffer.alloc(size)], name) });
    expect(rulesOf(await refusal(attach('photo.jpg.exe')))).toEqual({ file: 'mailFileProgram' });
    for (let count = 0; count < 10; count += 1) await attach('a.txt');
    expect(rulesOf(await refusal(attach('b.txt')))).toEqual({ file: 'mailFileCount' });
    await mail.detach({ id, attachmentId: (await mail.get({ id })).attachments[0].id });
    expect(rulesOf(await refusal(attach('b.txt', 25 * 1024 * 1024 - 8)))).toEqual({
      file: 'mailFileTooLarge',
    });
    await mail.discardDraft({ id });
    await salon.sync();
    expect([await salon.onServer('Drafts'), await salon.subjects('trash')]).toEqual([[], ['Two']]);
  });

  test('mail is linked to its customer, found without accents, and filled from a template', async () => {
    const salon = await createMailSalon();
    const { api, customer } = salon;
    await salon.receive(
      rawMail('Időpont', { From: customer.email.toUpperCase() }),
      rawMail('Other'),
    );
    await salon.sync();
    const { id } = await salon.find('Időpont');
    expect((await api.mail.get({ id })).customers).toEqual([
      { id: customer.id, name: customer.name },
    ]);
    expect((await api.mail.list({ searchText: 'IDOPONT' })).data).toMatchObject([{ id }]);
    const reader = await salon.signInWith(['email.view']);
    expect((await reader.api.mail.get({ id })).customers).toEqual([]);
    expect((await refusal(reader.api.mail.list({ customerId: customer.id }))).code).toBe(
      'FORBIDDEN',
    );

    const fields = {
      name: 'Thanks',
      subject: 'From {{companyName}}',
      content: 'Dear {{customerName}}',
    };
    expect(
      rulesOf(await refusal(api.mailTemplates.create({ ...fields, content: '{{price}}' }))),
    ).toEqual({ content: 'mailKeyword' });
    const { subject, content } = await api.mailTemplates.create(fields);
    const draft = await api.mail.createDraft({
      accountId: salon.account.id,
      to: [customer.email],
      subject,
      content,
    });
    await api.mail.send({ id: draft.id });
    expect(salon.smtp.mails).toMatchObject([
      { subject: `From ${salon.companyName}`, text: expect.stringContaining('Dear Szűcs Győző') },
    ]);
    expect((await api.mail.list({ customerId: customer.id })).data).toMatchObject([
      { id: draft.id },
      { id },
    ]);
  });
});
