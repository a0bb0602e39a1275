import { describe, expect, test } from 'vitest';
import { hasDovecot } from '#test/support/dovecot.ts';
import { withDovecot } from '#test/support/mail-salon.ts';
import { refusal } from '#test/support/salon.ts';
import { rawMail } from '#test/support/smtp.ts';
import { findDueMailJob } from './sync/jobs.ts';

const numbered = (index) =>
  rawMail(`Number ${index}`, { Date: new Date(Date.UTC(2020, 0, 1, index)).toUTCString() });
const uid = { uid: true };

describe.skipIf(!hasDovecot())('against Dovecot', () => {
  const createMailSalon = withDovecot();

  test('the first sync takes the newest first, shows progress, and goes on after a dropped connection', async () => {
    const salon = await createMailSalon({ fill: [130, numbered] });
    expect(await salon.turn(0)).toBe(true);
    const first = await salon.list();
    expect([first.length, first[0].subject, first[49].subject]).toEqual([
      50,
      'Number 129',
      'Number 80',
    ]);
    expect(await salon.mailbox()).toMatchObject({ syncStatus: 'syncing', syncProgress: 38 });
    expect((await refusal(salon.api.mail.sync(salon.account))).data.reason).toBe('alreadyLoading');

    salon.tap.dropAt = /Subject: Number 10\r/;
    expect(await salon.sync()).toMatchObject({ syncStatus: 'error', problem: 'connection' });
    expect(await salon.list()).toHaveLength(100);
    expect(await salon.sync()).toMatchObject({
      syncStatus: 'connected',
      problem: null,
      syncProgress: 100,
    });
    const subjects = await salon.subjects();
    expect([subjects.length, new Set(subjects).size]).toEqual([130, 130]);
    expect((await salon.api.notices.list()).data).toEqual([]);

    expect(salon.tap.commands).toContain('BODY.PEEK');
    salon.tap.commands = '';
    await salon.sync();
    expect(salon.tap.commands).toContain('SELECT');
    expect(salon.tap.commands).not.toMatch(/FETCH|SEARCH/);
  });

  test('new mail comes at the interval, stays unread on the server, and tells those who may read it', async () => {
    const salon = await createMailSalon();
    const outsider = await salon.signInWith(['customers.view']);
    await salon.receive(rawMail('Old'));
    await salon.sync();
    await salon.receive(rawMail('Fresh'));
    async function at(instant) {
      salon.setNow(instant);
      await findDueMailJob.execute({ runtime: salon.runtime, companyId: null }, null);
      await salon.runtime.jobs.runDue(salon.runtime);
      return salon.subjects();
    }
    expect(await at('2027-03-01T06:04:00Z')).toEqual(['Old']);
    expect(await at('2027-03-01T06:05:00Z')).toEqual(['Fresh', 'Old']);
    expect(await salon.onServer()).toEqual(['Fresh', 'Old']);
    const { id, folderId } = await salon.find('Fresh');
    expect((await salon.api.notices.list()).data).toMatchObject([
      {
        values: { from: 'Gina Guest', subject: 'Fresh' },
        action: 'mail:notices.view',
        link: `/email?folder=${folderId}&open=${id}`,
      },
    ]);
    expect((await outsider.api.notices.list()).data).toEqual([]);
    expect((await salon.folder('inbox')).unreadCount).toBe(2);
  });

  test('what another program changes shows here, beside our own unsent change', async () => {
    const salon = await createMailSalon();
    await salon.receive(...['A', 'B', 'C', 'D'].map((subject) => rawMail(subject)));
    await salon.sync();
    await salon.api.mail.mark({ ids: [(await salon.find('A')).id], flagged: true });
    await salon.elsewhere(async (imap) => {
      await imap.messageFlagsAdd('1', ['\\Seen', '\\Answered'], uid);
      await imap.mailboxCreate(['Számlák', '2027']);
      await imap.messageMove('2', 'Számlák.2027', uid);
      await imap.messageDelete('3', uid);
      await imap.messageFlagsAdd('4', ['\\Deleted'], uid);
    });
    salon.tap.commands = '';
    await salon.sync();
    expect(await salon.list()).toMatchObject([
      { subject: 'A', seen: true, answered: true, flagged: true },
    ]);
    expect(await salon.subjects('Számlák/2027')).toEqual(['B']);
    expect(salon.tap.commands.match(/BODY\.PEEK/g)).toHaveLength(1);

    await salon.elsewhere((imap) => imap.mailboxRename('Számlák.2027', 'Bills'));
    await salon.sync();
    expect(await salon.folder('Számlák/2027')).toBeUndefined();
    expect(await salon.subjects('Bills')).toEqual(['B']);
  });

  test('after a new UIDVALIDITY, waiting changes reach the right messages and nothing is doubled', async () => {
    const salon = await createMailSalon();
    await salon.receive(
      rawMail('A'),
      rawMail('B', { 'Message-ID': null }),
      rawMail('C', { 'Message-ID': '<A@example.test>' }),
      rawMail('D'),
    );
    await salon.sync();
    const [first, second] = [await salon.find('A'), await salon.find('B')];
    await salon.api.mail.trash({ ids: [first.id] });
    await salon.api.mail.mark({ ids: [second.id], flagged: true });
    await salon.elsewhere((imap) => imap.messageDelete('4', uid));
    salon.renumber();
    expect(
      await salon.elsewhere(
        async (imap) => (await imap.fetchOne('1', { envelope: true }, uid)).envelope.subject,
      ),
    ).toBe('C');

    expect((await salon.sync()).syncStatus).toBe('connected');
    expect(await salon.onServer()).toEqual(['B \\Flagged', 'C']);
    expect(await salon.onServer('Trash')).toEqual(['A']);
    await salon.sync();
    expect(await salon.subjects()).toEqual(['B', 'C']);
    expect(await salon.list('trash')).toMatchObject([{ id: first.id }]);
    expect((await salon.api.notices.list()).data).toEqual([]);
  });

  test('a move or an upload whose answer was lost is not done twice', async () => {
    const salon = await createMailSalon();
    await salon.receive(rawMail('A'));
    await salon.sync();
    const { id } = await salon.find('A');
    await salon.api.mail.trash({ ids: [id] });
    salon.tap.dropAt = /COPYUID/;
    expect((await salon.sync()).problem).toBe('connection');
    await salon.api.mail.createDraft({ accountId: salon.account.id, subject: 'Idea' });
    salon.tap.dropAt = /APPENDUID/;
    expect((await salon.sync()).problem).toBe('connection');

    expect((await salon.sync()).problem).toBeNull();
    expect(await salon.list('trash')).toMatchObject([{ id }]);
    expect(await salon.onServer('Trash')).toEqual(['A']);
    expect(await salon.subjects('drafts')).toEqual(['Idea']);
    expect(await salon.onServer('Drafts')).toEqual(['Idea \\Draft \\Seen']);
  });

  test('a deleted folder gives up its mail to the trash, even what had not been downloaded', async () => {
    const salon = await createMailSalon();
    const { mail } = salon.api;
    const accountId = salon.account.id;
    await salon.receive(rawMail('A'));
    const folder = await mail.createFolder({ accountId, name: 'Ügyek' });
    expect((await refusal(mail.createFolder({ accountId, name: 'ügyek' }))).fields.name.rule).toBe(
      'mailFolderTaken',
    );
    await salon.sync();
    await mail.move({ ids: [(await salon.find('A')).id], folderId: folder.id });
    await salon.sync();
    await salon.elsewhere((imap) => imap.append('Ügyek', rawMail('Unseen')));
    await mail.deleteFolder(folder);
    await salon.sync();
    expect(await salon.onServer('Trash')).toEqual(['A', 'Unseen']);
    expect(await salon.subjects('trash')).toEqual(['A', 'Unseen']);
    expect(
      await salon.elsewhere(async (imap) => (await imap.list()).map(({ path }) => path)),
    ).not.toContain('Ügyek');
    expect((await refusal(mail.deleteFolder(await salon.folder('sent')))).data.reason).toBe(
      'standardFolder',
    );
  });

  test('a subject that is cut short for the notice is not cut through a character', async () => {
    const salon = await createMailSalon();
    await salon.sync();
    await salon.receive(rawMail(`a${'💇'.repeat(120)}`));
    expect((await salon.sync()).problem).toBeNull();
    expect((await salon.api.notices.list()).data[0].values.subject).toBe(`a${'💇'.repeat(99)}`);
  });

  test('broken and large messages stop nothing, and the rest of a large one comes when it is opened', async () => {
    const salon = await createMailSalon();
    const scan = Buffer.alloc(300_000, 'scan');
    const parts = `--b\r\n\r\nSee the scan\r\n--b\r\nContent-Type: application/pdf; name=scan.pdf\r\nContent-Transfer-Encoding: base64\r\n\r\n${scan.toString('base64').replaceAll(/.{76}/g, '$&\r\n')}\r\n--b--`;
    await salon.receive(
      'no headers at all',
      rawMail(
        'Bad',
        {
          From: `<${'x'.repeat(9000)}@example.test>`,
          Date: 'Mon, 1 Jan 99999 00:00',
          'Content-Transfer-Encoding': 'quoted-printable',
        },
        'a=00b',
      ),
      rawMail('Large', { 'Content-Type': 'multipart/mixed; boundary=b' }, parts),
    );
    expect((await salon.sync()).syncStatus).toBe('connected');
    expect(await salon.subjects()).toEqual(['', 'Bad', 'Large']);
    const large = await salon.api.mail.get(await salon.find('Large'));
    expect(large).toMatchObject({
      isComplete: false,
      hasAttachments: true,
      preview: 'See the scan',
    });
    expect(
      (await refusal(salon.api.mail.answer({ id: large.id, kind: 'forward' }))).data.reason,
    ).toBe('incomplete');
    const { attachments } = await salon.api.mail.whole(large);
    const file = await salon.api.mail.attachment({ id: large.id, attachmentId: attachments[0].id });
    expect([file.name, scan.equals(Buffer.from(await file.arrayBuffer()))]).toEqual([
      'scan.pdf',
      true,
    ]);
  });
});

describe.skipIf(!hasDovecot()).each([
  ['a modern server', '', []],
  [
    'one without MOVE, UIDPLUS or CONDSTORE',
    'imap_capability = IMAP4rev1 LITERAL+',
    ['A \\Deleted \\Flagged \\Seen', 'B \\Deleted'],
  ],
])('on %s', (_name, settings, leftMarked) => {
  const createMailSalon = withDovecot(settings);

  test('our changes arrive, and what another program marked as deleted is never expunged', async () => {
    const salon = await createMailSalon();
    const { mail } = salon.api;
    await salon.receive(...['A', 'B', 'Theirs'].map((subject) => rawMail(subject)));
    await salon.elsewhere((imap) => imap.messageFlagsAdd('3', ['\\Deleted'], uid));
    await salon.sync();
    const [a, b] = [{ ids: [(await salon.find('A')).id] }, { ids: [(await salon.find('B')).id] }];
    const kept = await mail.createFolder({ accountId: salon.account.id, name: 'Kept' });
    await mail.mark({ ...a, seen: true, flagged: true });
    await mail.move({ ...a, folderId: kept.id });
    expect((await refusal(mail.purge(b))).data.reason).toBe('notInTrash');
    await mail.trash(b);
    await mail.purge(b);
    await salon.sync();
    expect(await salon.onServer()).toEqual([...leftMarked, 'Theirs \\Deleted']);
    expect(await salon.onServer('Kept')).toEqual(['A \\Flagged \\Seen']);
    expect([await salon.list(), await salon.list('trash')]).toEqual([[], []]);

    await mail.trash(a);
    await salon.sync();
    expect(await salon.onServer('Trash')).toEqual(['A \\Flagged \\Seen']);
    await mail.restore(a);
    await salon.sync();
    await salon.elsewhere((imap) => imap.messageFlagsRemove('1:*', ['\\Flagged']), 'Kept');
    await salon.sync();
    expect(await salon.list('Kept')).toMatchObject([{ id: a.ids[0], flagged: false }]);
  });
});
