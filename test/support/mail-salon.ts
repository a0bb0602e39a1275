import { beforeAll, onTestFinished } from 'vitest';
import { syncAccount } from '#messaging/mail/server/sync/sync-account.ts';
import { startDovecot, startTap } from './dovecot.ts';
import { install } from './installation.ts';
import { createSalon } from './salon.ts';
import { newEmail } from './samples.ts';
import { accountOn, startSmtp } from './smtp.ts';

/** Runs one Dovecot for a group of tests, and returns the maker of a salon that has a mailbox on it. */
export function withDovecot(settings) {
  let dovecot;
  beforeAll(async () => {
    dovecot = await startDovecot(settings);
    return () => dovecot.stop();
  });
  return (options) => createMailSalon(dovecot, options);
}

async function createMailSalon(dovecot, { fill, fields } = {}) {
  const salon = await createSalon({
    app: await install({ settings: { DAYBOOK_PRIVATE_HOSTS: 'allow' } }),
  });
  const { api, runtime, companyId } = salon;
  const [tap, smtp, address] = [await startTap(dovecot.port), await startSmtp(), newEmail()];
  onTestFinished(async () => {
    // Later tests run the jobs that are left, which must find nothing to do.
    await salon.inScope(({ db }) => db.deleteFrom('mailAccounts').execute());
    tap.stop();
    await smtp.stop();
  });
  if (fill) dovecot.fill(address, ...fill);
  const connection = accountOn(tap.port, smtp.port, address);
  const account = await api.mailAccounts.create({ ...connection, ...fields });

  const mailbox = async () => (await api.mail.mailboxes()).data[0];
  const folder = async (key) =>
    (await mailbox()).folders.find(({ role, name }) => (role ?? name) === key);
  const list = async (key = 'inbox') =>
    (await api.mail.list({ folderId: (await folder(key)).id, rowsPerPage: 200 })).data;
  const turn = (milliseconds) => syncAccount(runtime, companyId, account.id, milliseconds);

  /** Acts as another mail program, with a folder open. */
  async function elsewhere(work, path = 'INBOX') {
    const imap = await dovecot.client(address);
    try {
      await imap.mailboxOpen(path);
      return await work(imap);
    } finally {
      await imap.logout();
    }
  }

  return {
    ...salon,
    tap,
    smtp,
    address,
    connection,
    account,
    mailbox,
    folder,
    list,
    turn,
    elsewhere,
    spoil: (index) => dovecot.spoil(address, index),
    renumber: () => dovecot.renumber(address),
    subjects: async (key) => sorted((await list(key)).map(({ subject }) => subject)),
    find: async (subject, key) => (await list(key)).find((mail) => mail.subject === subject),
    receive: (...sources) =>
      elsewhere(async (imap) => {
        for (const source of sources) await imap.append('INBOX', source);
      }),
    /** What the server has in a folder, as `subject \Flag …`. */
    onServer: (path) =>
      elsewhere(async (imap) => {
        const found = imap.mailbox.exists
          ? await imap.fetchAll('1:*', { envelope: true, flags: true })
          : [];
        return sorted(
          found.map(({ envelope, flags }) =>
            [envelope.subject, ...sorted([...flags].filter((flag) => flag !== '\\Recent'))].join(
              ' ',
            ),
          ),
        );
      }, path),
    /** A whole sync, as the button starts it. Returns how the account stands after it. */
    async sync() {
      if ((await mailbox()).syncStatus !== 'syncing') await api.mail.sync(account);
      while (await turn(Infinity));
      return mailbox();
    },
  };
}

function sorted(texts) {
  return texts.toSorted((first, second) => first.localeCompare(second));
}
