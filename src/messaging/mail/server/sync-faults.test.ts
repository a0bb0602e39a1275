import { describe, expect, test } from 'vitest';
import { hasDovecot } from '#test/support/dovecot.ts';
import { withDovecot } from '#test/support/mail-salon.ts';
import { rawMail } from '#test/support/smtp.ts';

describe.skipIf(!hasDovecot())('on a server without MOVE', () => {
  const createMailSalon = withDovecot('imap_capability = IMAP4rev1 LITERAL+ UIDPLUS');

  test('a copy whose answer was lost is not made again, and a namesake is not taken for it', async () => {
    const salon = await createMailSalon();
    const sameId = { 'Message-ID': '<same@example.test>' };
    await salon.receive(rawMail('A', sameId), rawMail('B', { 'Message-ID': null }));
    await salon.elsewhere((imap) => imap.append('Trash', rawMail('Z', sameId)));
    await salon.sync();
    const ids = (await salon.list()).map(({ id }) => id);
    await salon.api.mail.trash({ ids });
    salon.tap.dropAt = /COPYUID/;
    expect((await salon.sync()).problem).toBe('connection');
    expect((await salon.sync()).problem).toBe(null);
    expect([await salon.onServer(), await salon.onServer('Trash')]).toEqual([[], ['A', 'B', 'Z']]);
    expect(await salon.subjects('trash')).toEqual(['A', 'B', 'Z']);
    expect((await salon.list('trash')).map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
  });

  test('a message that makes the server hang up holds back no other', async () => {
    const salon = await createMailSalon({ fill: [4, (index) => rawMail(`N${index}`)] });
    await salon.elsewhere((imap) => imap.append('Sent', rawMail('Ours')), 'Sent');
    salon.spoil(1);
    await salon.sync();
    await salon.sync();
    expect((await salon.sync()).problem).toBe(null);
    expect(await salon.subjects()).toEqual(['', 'N0', 'N2', 'N3']);
    expect(await salon.subjects('sent')).toEqual(['Ours']);
  });
});
